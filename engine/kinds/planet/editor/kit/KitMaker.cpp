#include "engine/kinds/planet/editor/kit/KitMaker.h"

#include "engine/core/Json.h"
#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/kinds/planet/editor/kit/SurfacePieces.h"
#include "engine/kinds/planet/editor/kit/TownPieces.h"
#include "engine/kinds/planet/editor/kit/TreePieces.h"

#include <algorithm>

namespace diorama::planet {
namespace {

Result<Mesh> model(const Piece& piece, const Value& recipe, int variant) {
    Random random{Hasher().add(recipe["seed"].integer(), piece.key(), variant).value()};
    switch (piece.family) {
    case Family::Land:
    case Family::Glacier:
        return surfacePiece(piece, recipe[nameOf(piece.family)]);
    case Family::City:
        return cityPiece(piece, recipe["town"], random);
    case Family::Buildings:
        return buildingsPiece(variant, recipe["town"], random);
    case Family::Bridge:
        return bridgePiece(recipe["town"]);
    case Family::Forest:
        return forestPiece(piece, recipe["wood"], random);
    case Family::Trees:
        break;
    }
    return treesPiece(recipe["wood"], random);
}

} // namespace

Result<MadeKit> makeKit(const Value& recipe) {
    DIORAMA_CHECK(checkFormatVersion(recipe["version"], 1));
    MadeKit kit;
    Properties pieces;
    for (const Piece& piece : allPieces()) {
        const int variants = std::clamp<int>(recipe["variants"][piece.name()].integer(1), 1, Kit::mostVariants);
        Value::List files;
        for (int variant = 0; variant < variants; ++variant) {
            DIORAMA_TRY(mesh, model(piece, recipe, variant));
            for (Vertex& vertex : mesh.vertices) {
                // Short numbers keep the files small.
                vertex.position = glm::round(vertex.position * 1000.0F) / 1000.0F;
                vertex.normal = glm::round(vertex.normal * 20.0F) / 20.0F;
            }
            const std::string name = piece.name() + (variants > 1 ? "_" + std::to_string(variant + 1) : "");
            files.emplace_back(name + ".obj");
            kit.meshes.push_back({name, std::move(mesh)});
        }
        pieces.set(piece.name(), std::move(files));
    }
    kit.manifest = Properties{{"pieces", std::move(pieces)}, {"version", Kit::formatVersion}};
    return kit;
}

} // namespace diorama::planet
