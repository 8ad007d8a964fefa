#include "io/kinds/planet/PlanetAssets.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/planet/editor/kit/KitMaker.h"
#include "io/kinds/planet/PieceFile.h"

namespace diorama {
namespace {

constexpr std::string_view recipeEnding = ".kitrecipe.json";

Result<FileSet> bakeKit(const Recipe& recipe) {
    DIORAMA_TRY(kit, planet::makeKit(recipe.content));
    FileSet made;
    if (!kit.manifest.isNull()) {
        made.files[recipe.stem + kitEnding] = toIndentedJson(kit.manifest);
    }
    const std::string folder = folderOf(recipe.stem);
    for (const NamedMesh& piece : kit.meshes) {
        made.files[folder + piece.name + ".obj"] = planet::encodePiece(piece.mesh);
    }
    return made;
}

} // namespace

KindAssets planetAssets() {
    return {{{.content = AssetType::Content::Kit, .ending = kitEnding, .recipes = {recipeEnding}, .namesAssets = true}},
            {{recipeEnding, bakeKit, true}}};
}

} // namespace diorama
