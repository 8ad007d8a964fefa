#include "io/import/Import.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/sprite/SpriteBake.h"
#include "io/level/ReplayFile.h"

#include <algorithm>
#include <fstream>

namespace diorama {
namespace {

Message onlyAPart() {
    return Message::tr("it is only a part; import the map or the model that uses it");
}

/// What to do with a file that no sort takes by its name, which is in lower case.
std::optional<Message> adviceOn(std::string_view name) {
    const auto endsIn = [&](auto... endings) { return (name.ends_with(endings) || ...); };
    if (endsIn(".ase", ".aseprite")) {
        return Message::tr("export it from Aseprite as a sprite sheet with JSON data, and import that");
    }
    if (endsIn(".tsx", ".tsj", ".tx", ".tj", ".mtl")) {
        return onlyAPart();
    }
    if (endsIn(TiledMapping::ending)) {
        return Message::tr("it is the mapping of a Tiled map; import the map, and name this with --mapping");
    }
    if (endsIn(".kit.json")) {
        return Message::tr("it is a planet kit; copy its folder into the project's “kits” folder");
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
Result<const ImportSort*> sortOfJson(const Path& source) {
    std::string start(1 << 16, '\0');
    std::ifstream stream(source, std::ios::binary);
    start.resize(stream.read(start.data(), std::ssize(start)).gcount());
    const auto has = [&](std::string_view text) { return start.find(text) != std::string::npos; };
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
    const bool isSheet = has("\"sourceSize\"") || has("\"frameTags\"") || (has("\"frames\"") && !has("\"layers\""));
    return findImportSort(isSheet ? "sprite" : "grid");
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
    const std::string name = lowerCase(toUtf8(source.filename()));
    const auto fits = [&](const std::string& ending) { return ending != ".json" && name.ends_with(ending); };
    std::vector<const ImportSort*> sorts;
    for (const ImportSort& sort : allImportSorts()) {
        if (std::ranges::any_of(sort.endings, fits)) {
            sorts.push_back(&sort);
        }
    }
    if (!sorts.empty()) {
        return sorts;
    }
    if (const auto advice = adviceOn(name); advice || !name.ends_with(".json")) {
        return fail(advice.value_or(Message::tr("Diorama does not know this kind of file")), toUtf8(source));
    }
    DIORAMA_TRY(sort, inFile(toUtf8(source), sortOfJson(source)));
    return std::vector{sort};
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
    const auto ownsEnding = [&](const ImportSort& sort) {
        return std::ranges::count(sort.endings, inner + endingOf(source_)) > 0;
    };
    const bool doubled =
        inner == ".gltf" || std::ranges::any_of(allImportSorts(), ownsEnding) || kindOfFile(toUtf8(source_)) != nullptr;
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
