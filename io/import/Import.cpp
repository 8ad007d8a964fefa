#include "io/import/Import.h"

#include "engine/core/Text.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"

#include <algorithm>
#include <set>

namespace diorama {
Result<ImportPlan> planAgain(const SourceRecord& record, const Path& project, Progress& progress) {
    const ImportType* type = findImportType(record.type);
    if (type == nullptr) {
        return fail(Message::tr("Diorama does not know this kind of file"), toUtf8(record.source));
    }
    ImportChoices choices{project, record.options["name"].textOr(baseName(record.path)), true, record.options};
    if (const Result<Path> file = FolderSource({project}).locate(record.mapping)) {
        DIORAMA_TRY(mapping, TiledMapping::load(*file));
        choices.mapping = std::move(mapping);
    }
    DIORAMA_TRY(import, Import::open(record.source, *type, progress));
    DIORAMA_TRY(plan, import.plan(std::move(choices), progress));
    plan.preview = nullptr;
    plan.keyAt = nullptr;
    plan.mapping.clear();
    return std::move(plan);
}

Result<std::vector<Path>> importableBelow(const Path& folder, const ImportType* type, std::vector<Message>& warnings) {
    DIORAMA_TRY(files, filesBelow(folder));
    const std::set<Path> all(files.begin(), files.end());
    Words others;
    std::erase_if(files, [&](const Path& file) {
        // A mask comes with its picture, and a sheet with the JSON that describes it.
        const auto hasBeside = [&](const char* ending) { return all.contains(Path(file).replace_extension(ending)); };
        if (toUtf8(file).ends_with(brightMaskEnding) ||
            (isImageFile(file) && (hasBeside(".json") || hasBeside(".sprite.json")))) {
            return true;
        }
        const auto types = importTypesFor(file);
        const bool isBaked = types && type == findImportType("sprite") && types->front() == findImportType("model");
        const bool suits = types && (type == nullptr || isBaked || std::ranges::count(*types, type) > 0);
        if (!suits) {
            others.push_back(toUtf8(file.lexically_relative(folder)));
        }
        return !suits;
    });
    warnOf(warnings, Message::tr("These files are passed over: %1"), others);
    if (files.empty()) {
        return fail(Message::tr("the folder has nothing that can be imported"), toUtf8(folder));
    }
    return std::move(files);
}

Result<Properties> describeAsset(const Path& file) {
    DIORAMA_TRY(types, importTypesFor(file));
    Progress progress;
    return Import::open(file, *types.front(), progress).map(&Import::facts);
}

Result<Import> Import::open(const Path& source, const ImportType& type, Progress& progress) {
    DIORAMA_TRY(importer, inFile(toUtf8(source), type.open(source, progress)));
    return Import(source, type, std::move(importer));
}

std::string Import::name() const {
    if (std::string own = importer_->name(); !own.empty()) {
        return safeAssetName(own);
    }
    // "house.gltf.glb" is a house, and "wall.stone.png" is not just a wall.
    const Path stem = source_.stem();
    const std::string inner = endingOf(stem);
    const auto ownsEnding = [&](const ImportType& type) {
        return std::ranges::count(type.endings, inner + endingOf(source_)) > 0;
    };
    const bool doubled = inner == ".gltf" || std::ranges::any_of(allImportTypes(), ownsEnding);
    return safeAssetName(toUtf8(doubled ? stem.stem() : stem));
}

Properties Import::facts() const {
    Properties facts = importer_->facts();
    facts.set("kind", facts["kind"].textOr(type_->id));
    return facts;
}

Result<ImportPlan> Import::plan(ImportChoices choices, Progress& progress) const {
    DIORAMA_TRY(plan, ImportPlan::into(choices.project, choices.overwrite));
    choices.name = choices.name.empty() ? name() : safeAssetName(choices.name);
    Properties chosen;
    for (const auto* specs : {&type_->options, &type_->sourceOptions}) {
        for (const PropertySpec& spec : *specs) {
            if (const Value& value = choices.options[spec.key]; !value.isNull() && spec.accepts(value)) {
                chosen.set(spec.key, value);
            }
        }
    }
    choices.options = withDefaults(type_->options, chosen);
    plan.warnings = importer_->warnings();
    DIORAMA_CHECK(inFile(toUtf8(source_), importer_->plan(plan, choices, progress)));
    plan.removeStaleCompanions();
    if (choices.isLasting) {
        chosen.take("build_palette"); // The designer may have worked on the palette since.
        plan.remember({plan.path, source_, type_->id, std::move(chosen), plan.facts["mapping"].text()}, choices.name);
    }
    return std::move(plan);
}

} // namespace diorama
