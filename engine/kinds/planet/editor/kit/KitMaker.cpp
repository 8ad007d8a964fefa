#include "engine/kinds/planet/editor/kit/KitMaker.h"

#include "engine/core/Json.h"
#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/kinds/planet/editor/kit/HarbourPieces.h"
#include "engine/kinds/planet/editor/kit/LandmarkPieces.h"
#include "engine/kinds/planet/editor/kit/RoadPieces.h"
#include "engine/kinds/planet/editor/kit/SurfacePieces.h"
#include "engine/kinds/planet/editor/kit/TownPieces.h"
#include "engine/kinds/planet/editor/kit/TreePieces.h"
#include "engine/kinds/planet/editor/kit/WildPieces.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// Empty for a piece that it cannot make.
Result<Mesh> model(const Piece& piece, const Value& recipe, int variant) {
    static const std::map<std::string_view, void (*)(Mason&)> roads{{"bridge", buildTownBridge},
                                                                    {"road_bridge", buildRoadBridge},
                                                                    {"road_climb", buildClimb},
                                                                    {"road_turn", buildTurn},
                                                                    {"road_gate", buildGatehouse}};
    Random random{Hasher().add(recipe["seed"].integer(), std::string_view(piece.name), variant).value()};
    if (piece.isSurface()) {
        return surfacePiece(piece, recipe[piece.set]);
    }
    if (piece.set == "forest" || piece.set == "trees") {
        return piece.set == "trees" ? treesPiece(recipe["wood"], random)
                                    : forestPiece(piece.corners, recipe["wood"], random);
    }
    Mason town(recipe["town"], random);
    if (piece.set == "city") {
        buildCity(piece.corners, town);
    } else if (piece.set == "quay") {
        buildQuay(piece.corners, town);
    } else if (piece.set == "buildings") {
        buildBlock(variant, town);
    } else if (roads.contains(piece.set)) {
        roads.at(piece.set)(town);
    } else if (!buildLandmark(piece.set, town) && !buildMaritime(piece.set, variant, town)) {
        buildWild(piece.set, variant, recipe["wood"], town.model, random);
    }
    return town.model.mesh;
}

} // namespace

std::vector<Piece> piecesOfRecipe(const Value& recipe) {
    std::vector<Piece> pieces;
    for (const Value& name : recipe["props"].list()) {
        pieces.push_back({name.text(), Family::Prop});
    }
    if (pieces.empty()) {
        pieces = piecesOf(Catalogue(std::span(&recipe, 1)));
    }
    if (const Value::List& only = recipe["only"].list(); !only.empty()) {
        std::erase_if(pieces, [&](const Piece& piece) { return std::ranges::count(only, Value(piece.set)) == 0; });
    }
    return pieces;
}

Result<MadeKit> makeKit(const Value& recipe) {
    DIORAMA_CHECK(checkFormatVersion(recipe["version"], 1));
    MadeKit kit;
    Properties pieces;
    for (const Piece& piece : piecesOfRecipe(recipe)) {
        const int variants = std::clamp<int>(recipe["variants"][piece.name].integer(1), 1, Kit::mostVariants);
        Value::List files;
        for (int variant = 0; variant < variants; ++variant) {
            DIORAMA_TRY(mesh, model(piece, recipe, variant));
            for (Vertex& vertex : mesh.vertices) {
                // Short numbers keep the files small.
                vertex.position = glm::round(vertex.position * 1000.0F) / 1000.0F;
                vertex.normal = glm::round(vertex.normal * 20.0F) / 20.0F;
            }
            if (!mesh.indices.empty()) {
                const std::string name = piece.name + (variants > 1 ? "_" + std::to_string(variant + 1) : "");
                files.emplace_back(name + ".obj");
                kit.meshes.push_back({name, std::move(mesh)});
            }
        }
        if (!files.empty()) {
            pieces.set(piece.name, std::move(files));
        }
    }
    if (recipe["props"].list().empty()) {
        Properties manifest{{"drapes", true}, {"pieces", std::move(pieces)}, {"version", Kit::formatVersion}};
        for (const char* key : {"terrains", "patterns"}) {
            if (recipe[key].isList()) {
                manifest.set(key, recipe[key]);
            }
        }
        kit.manifest = std::move(manifest);
    }
    return kit;
}

} // namespace diorama::planet
