#include "io/import/SourceKind.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/import/KindImports.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/image/AsepriteFile.h"
#include "io/import/sprite/SpriteBake.h"
#include "io/level/ReplayFile.h"

#include <fstream>

namespace diorama {
namespace {

using Types = std::vector<const ImportType*>;

/// What to do with a file that no type takes by its name, which is in lower case.
std::optional<Message> adviceOn(std::string_view name) {
    const auto endsIn = [&](const auto&... endings) { return (name.ends_with(endings) || ...); };
    if (endsIn(".tsx", ".tsj", ".tx", ".tj", ".mtl", ".ldtkl")) {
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

std::optional<Message> adviceOnJson(const Path& source, const Value& whole) {
    if (whole["role"].isText()) {
        return Message::tr(
            "it is an entity type; copy it into the project's “entities” folder, or import a level that uses it");
    }
    if (source.filename() == Project::fileName && whole["levels"].isList()) {
        return Message::tr("it is a project; open it, or import one of its levels");
    }
    return whole["type"] == "tileset" || whole["type"] == "template" ? std::optional(onlyAPart()) : std::nullopt;
}

std::string startOf(const Path& source) {
    std::string start(1 << 20, '\0');
    std::ifstream stream(source, std::ios::binary);
    stream.read(start.data(), std::ssize(start));
    start.resize(stream.gcount());
    return sourceText(start);
}

/// The usual ending of a format that has a signature; otherwise empty.
std::string_view endingOfContents(std::string_view start) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> signatures{{{"\x89PNG", ".png"},
                                                                                        {"\xFF\xD8\xFF", ".jpg"},
                                                                                        {"GIF8", ".gif"},
                                                                                        {"8BPS", ".psd"},
                                                                                        {"glTF", ".glb"},
                                                                                        {"OggS", ".ogg"},
                                                                                        {"fLaC", ".flac"},
                                                                                        {"ID3", ".mp3"},
                                                                                        {"GIMP Palette", ".gpl"},
                                                                                        {"JASC-PAL", ".pal"}}};
    for (const auto& [signature, ending] : signatures) {
        if (start.starts_with(signature)) {
            return ending;
        }
    }
    const auto has = [&](std::string_view text) { return start.substr(0, 4096).find(text) != std::string_view::npos; };
    if (isAsepriteFile(start)) {
        return ".aseprite";
    }
    if (start.starts_with("RIFF") && has("WAVE")) {
        return ".wav";
    }
    if (has("LDtk Project JSON")) {
        return ".ldtk";
    }
    if (start.starts_with('<') && has("<map ") && has("tilewidth=")) {
        return ".tmx";
    }
    return start.starts_with('{') && has("\"asset\"") && (has("\"scenes\"") || has("\"accessors\"")) ? ".gltf" : "";
}

Types typesNamed(std::string_view name) {
    // These two say nothing of what a file holds.
    const auto fits = [&](const std::string& ending) {
        return ending != ".json" && ending != ".txt" && name.ends_with(ending);
    };
    Types types;
    for (const ImportType& type : allImportTypes()) {
        if (std::ranges::any_of(type.endings, fits)) {
            types.push_back(&type);
        }
    }
    return types;
}

/// As a figure has, and a wall has not.
bool hasClearCorners(std::string_view bytes) {
    const Result<Image> picture = decodeSourceImage(bytes);
    return picture && picture->at(0, 0).a == 0 && picture->at(picture->width - 1, 0).a == 0;
}

/// Null if there is none.
const KindImports* importsOf(std::string_view kind) {
    const auto found =
        std::ranges::find(allKindImports(), kind, [](const KindImports& one) { return one.types.front().id; });
    return found == allKindImports().end() ? nullptr : &*found;
}

} // namespace

Result<Types> importTypesFor(const Path& source, std::string_view openKind) {
    std::error_code ignored;
    if (std::filesystem::is_directory(source, ignored)) {
        return Types{findImportType("sprite")};
    }
    if (!std::filesystem::is_regular_file(source, ignored)) {
        DIORAMA_CHECK(readFile(source));
    }
    const std::string name = lowerCase(toUtf8(source.filename()));
    const std::string start = startOf(source);
    Types named = typesNamed(name);
    std::string ending = endingOf(source);
    if (const auto advice = named.empty() ? adviceOn(name) : std::nullopt) {
        return fail(*advice, toUtf8(source));
    }
    if (Types bySignature = typesNamed(endingOfContents(start));
        !bySignature.empty() && (named.empty() || named.front() != bySignature.front())) {
        named = std::move(bySignature);
        ending = endingOfContents(start);
    }
    if (const auto advice = named.empty() ? adviceOnJson(source, parseJson(start).value_or(Value())) : std::nullopt) {
        return fail(*advice, toUtf8(source));
    }

    // Many programs end a name in ".map".
    const bool isOpenToAll = named.empty() || (named.front()->id == "level" && !name.ends_with(".json"));
    const KindImports* open = importsOf(openKind);
    const bool isFigure = open != nullptr && open->showsSprites && !named.empty() && named.front()->id == "texture" &&
                          hasClearCorners(start);
    std::multimap<std::pair<Fit, bool>, const ImportType*, std::greater<>> ranked;
    for (const ImportType& type : allImportTypes()) {
        const bool isNamed = std::ranges::count(named, &type) > 0;
        const Fit fit = std::max(isNamed ? Fit::Usual : Fit::No,
                                 type.fits != nullptr && (isNamed || isOpenToAll) ? type.fits(start, ending) : Fit::No);
        // A picture is far more often a texture than a level, wherever there is a use for one.
        const bool isTexture =
            open != nullptr && !open->textureUses.empty() && !named.empty() && named.front()->id == "texture";
        if (fit != Fit::No) {
            ranked.emplace(std::pair(fit, isFigure ? type.id == "sprite" : type.id == openKind && !isTexture), &type);
        }
    }
    if (ranked.empty()) {
        return fail(Message::tr("Diorama does not know this kind of file"), toUtf8(source));
    }
    Types types;
    std::ranges::transform(ranked, std::back_inserter(types), [](const auto& entry) { return entry.second; });
    return types;
}

Properties suggestedOptions(const Path& source, const ImportType& type, std::string_view openKind) {
    const KindImports* open = importsOf(openKind);
    const Words words = wordsOfName(toUtf8(source.stem()));
    const auto best = [&](const auto& uses) -> Value {
        const auto named = std::ranges::find_if(uses, [&](const auto& use) { return mentions(words, use.hints); });
        return (named != uses.end() ? *named : uses.front()).choice.key;
    };
    if (open != nullptr && type.id == "texture" && !open->textureUses.empty()) {
        return {{"format", best(open->textureUses)}};
    }
    if (open != nullptr && type.id == "model" && !open->modelUses.empty()) {
        return {{"use", best(open->modelUses)}};
    }
    return {};
}

} // namespace diorama
