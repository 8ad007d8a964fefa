#include "io/import/Import.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/import/KindImports.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/sprite/SpriteBake.h"
#include "io/level/ReplayFile.h"

#include <algorithm>
#include <fstream>

namespace diorama {
namespace {

/// What to do with a file that no type takes by its name, which is in lower case.
std::optional<Message> adviceOn(std::string_view name) {
    const auto endsIn = [&](const auto&... endings) { return (name.ends_with(endings) || ...); };
    if (endsIn(".ase", ".aseprite")) {
        return Message::tr("export it from Aseprite as a sprite sheet with JSON data, and import that");
    }
    if (endsIn(".tsx", ".tsj", ".tx", ".tj", ".mtl")) {
        return onlyAPart();
    }
    if (endsIn(TiledMapping::ending)) {
        return Message::tr("it is the mapping of a Tiled map; import the map, and name this with --mapping");
    }
    for (const KindImports& kind : allKindImports()) {
        for (const auto& [ending, advice] : kind.advice) {
            if (endsIn(ending)) {
                return advice;
            }
        }
    }
    if (endsIn(replayEnding)) {
        return Message::tr("it is a replay; open it in the editor, or run it with “diorama replay”");
    }
    if (const std::vector<RecipeType> types = allRecipeTypes(); recipeTypeOf(name, types) != nullptr) {
        return Message::tr("it is a recipe; once it is in a project, “diorama bake” makes its asset");
    }
    return std::nullopt;
}

/// A plain ".json" says nothing, so this goes by how the file starts.
Result<const ImportType*> typeOfJson(const Path& source) {
    std::string start(1 << 16, '\0');
    std::ifstream stream(source, std::ios::binary);
    stream.read(start.data(), std::ssize(start));
    start.resize(stream.gcount());
    const Value whole = parseJson(start).value_or(Value());
    if (whole["role"].isText()) {
        return fail(Message::tr(
            "it is an entity type; copy it into the project's “entities” folder, or import a level that uses it"));
    }
    if (source.filename() == Project::fileName && whole["levels"].isList()) {
        return fail(Message::tr("it is a project; open it, or import one of its levels"));
    }
    if (whole["type"] == "tileset" || whole["type"] == "template") {
        return fail(onlyAPart());
    }
    for (const ImportType& type : allImportTypes()) {
        if (type.takesJson != nullptr && type.takesJson(start)) {
            return &type;
        }
    }
    return fail(Message::tr("Diorama does not know this kind of file"));
}

std::vector<ImportType> gatherTypes() {
    std::vector<ImportType> types{textureImport(), spriteImport(), paletteImport(),
                                  modelImport(),   soundImport(),  levelImport()};
    for (const KindImports& kind : allKindImports()) {
        types.insert(types.end(), kind.types.begin(), kind.types.end());
    }
    return types;
}

} // namespace

const std::vector<ImportType>& allImportTypes() {
    static const std::vector<ImportType> types = gatherTypes();
    return types;
}

const ImportType* findImportType(std::string_view id) {
    const auto& types = allImportTypes();
    const auto found = std::find_if(types.begin(), types.end(), [&](const ImportType& type) { return type.id == id; });
    return found == types.end() ? nullptr : &*found;
}

Result<std::vector<const ImportType*>> importTypesFor(const Path& source) {
    std::error_code ignored;
    if (std::filesystem::is_directory(source, ignored)) {
        return std::vector{findImportType("sprite")};
    }
    if (!std::filesystem::is_regular_file(source, ignored)) {
        DIORAMA_CHECK(readFile(source));
    }
    const std::string name = lowerCase(toUtf8(source.filename()));
    const auto fits = [&](const std::string& ending) { return ending != ".json" && name.ends_with(ending); };
    std::vector<const ImportType*> types;
    for (const ImportType& type : allImportTypes()) {
        if (std::ranges::any_of(type.endings, fits)) {
            types.push_back(&type);
        }
    }
    if (!types.empty()) {
        return types;
    }
    if (const auto advice = adviceOn(name); advice || !name.ends_with(".json")) {
        return fail(advice.value_or(Message::tr("Diorama does not know this kind of file")), toUtf8(source));
    }
    DIORAMA_TRY(type, inFile(toUtf8(source), typeOfJson(source)));
    return std::vector{type};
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
    choices.options = withDefaults(type_->options, std::move(choices.options));
    DIORAMA_CHECK(inFile(toUtf8(source_), importer_->plan(plan, choices, progress)));
    plan.removeStaleCompanions();
    return std::move(plan);
}

} // namespace diorama
