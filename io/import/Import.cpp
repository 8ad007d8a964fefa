#include "io/import/Import.h"

#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"

#include <algorithm>
#include <fstream>

namespace diorama {
namespace {

/// Tiled's maps and sprite sheets share the ending ".json".
bool looksLikeSprite(const Path& source) {
    std::string start(4096, '\0');
    std::ifstream(source, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
    const auto has = [&](std::string_view text) { return start.find(text) != std::string::npos; };
    return lowerCase(toUtf8(source)).ends_with(".sprite.json") || has("\"sourceSize\"") || has("\"frameTags\"") ||
           (has("\"frames\"") && !has("\"layers\""));
}

} // namespace

const std::vector<ImportSort>& allImportSorts() {
    static const std::vector<ImportSort> sorts{tiledImport(),     textureImport(), spriteImport(), paletteImport(),
                                               heightMapImport(), modelImport(),   soundImport(),  levelImport()};
    return sorts;
}

const ImportSort* findImportSort(std::string_view id) {
    const auto& sorts = allImportSorts();
    const auto found = std::find_if(sorts.begin(), sorts.end(), [&](const ImportSort& sort) { return sort.id == id; });
    return found == sorts.end() ? nullptr : &*found;
}

Result<std::vector<const ImportSort*>> importSortsFor(const Path& source) {
    std::error_code ignored;
    if (std::filesystem::is_directory(source, ignored)) {
        return std::vector{findImportSort("sprite")};
    }
    if (!std::filesystem::is_regular_file(source, ignored)) {
        DIORAMA_CHECK(readFile(source));
    }
    if (kindOfFile(toUtf8(source)) != nullptr) {
        return std::vector{findImportSort("level")};
    }
    const std::string ending = endingOf(source);
    if (ending == ".json" && endingOf(source.stem()) == ".sound") {
        return std::vector{findImportSort("sound")};
    }
    if (ending == ".json") {
        return std::vector{findImportSort(looksLikeSprite(source) ? "sprite" : "grid")};
    }
    std::vector<const ImportSort*> sorts;
    for (const ImportSort& sort : allImportSorts()) {
        if (std::count(sort.endings.begin(), sort.endings.end(), ending) > 0) {
            sorts.push_back(&sort);
        }
    }
    if (ending == ".ase" || ending == ".aseprite") {
        return fail(Message::tr("export it from Aseprite as a sprite sheet with JSON data, and import that"),
                    toUtf8(source));
    }
    if (ending == ".tsx" || ending == ".tsj" || ending == ".tx" || ending == ".mtl") {
        return fail(Message::tr("it is only a part; import the map or the model that uses it"), toUtf8(source));
    }
    if (sorts.empty()) {
        return fail(Message::tr("Diorama does not know this kind of file"), toUtf8(source));
    }
    return sorts;
}

Result<Properties> describeAsset(const Path& file) {
    DIORAMA_TRY(sorts, importSortsFor(file));
    Progress progress;
    return Import::open(file, *sorts.front(), progress).map(&Import::facts);
}

Result<Import> Import::open(const Path& source, const ImportSort& sort, Progress& progress) {
    DIORAMA_TRY(importer, inFile(toUtf8(source), sort.open(source, progress)));
    return Import(source, sort, std::move(importer));
}

std::string Import::name() const {
    if (std::string own = importer_->name(); !own.empty()) {
        return safeAssetName(own);
    }
    // "house.gltf.glb" is a house, and "wall.stone.png" is not just a wall.
    const Path stem = source_.stem();
    const std::string inner = endingOf(stem);
    const bool doubled =
        inner == ".gltf" || inner == ".sprite" || inner == ".sound" || kindOfFile(toUtf8(source_)) != nullptr;
    return safeAssetName(toUtf8(doubled ? stem.stem() : stem));
}

Properties Import::facts() const {
    Properties facts = importer_->facts();
    facts.set("kind", facts["kind"].textOr(sort_->id));
    return facts;
}

Result<ImportPlan> Import::plan(ImportChoices choices, Progress& progress) const {
    DIORAMA_TRY(plan, ImportPlan::into(choices.project, choices.overwrite));
    choices.name = choices.name.empty() ? name() : safeAssetName(choices.name);
    choices.options = withDefaults(sort_->options, std::move(choices.options));
    DIORAMA_CHECK(inFile(toUtf8(source_), importer_->plan(plan, choices, progress)));
    return std::move(plan);
}

} // namespace diorama
