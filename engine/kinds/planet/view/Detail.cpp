#include "engine/kinds/planet/view/Detail.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// A point takes about 90 bytes, here and in the driver together.
constexpr int mostPoints = 1'500'000;
/// However full the distance is, this many more give what is close by its windows and doors.
constexpr int mostOverBudget = 400'000;
/// For the patches that picking needs, whatever the view takes.
constexpr int leastSpare = 150'000;
/// In pixels. While the camera moves, narrower cells show only their pieces' outlines.
constexpr float widestOutlined = 24;

/// The four tiles that one sketch can stand in for.
struct TileBlock {
    int index = 0;
    std::vector<int> tiles = {};
    /// In full, and coarse.
    glm::ivec2 points{};
    Assembly::Detail detail = Assembly::Detail::Sketch;
};

TileBlock blockAt(Assembly& assembly, const GlobeScene& scene, int index) {
    const Tiling& tiling = assembly.tiling(Assembly::Detail::Pieces);
    const GeodesicSphere::Place first = assembly.tiling(Assembly::Detail::Sketch).tiles()[index].first;
    TileBlock block{index};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const int tile = tiling.indexOf({first.strip, first.column + quarter % 2 * Assembly::pieceTileSide,
                                         first.row + quarter / 2 * Assembly::pieceTileSide});
        if (tile >= 0 && mayShow(scene, tiling.tiles()[tile], scene.relief.ceiling())) {
            block.tiles.push_back(tile);
            block.points += assembly.pointsOf(tile);
        }
    }
    return block;
}

} // namespace

bool mayShow(const GlobeScene& scene, const Tile& tile, float top) {
    const float distance = glm::length(scene.eye);
    const float horizon = std::acos(std::min(1.0F, 1 / distance)) + std::acos(std::min(1.0F, 1 / top));
    if (glm::dot(tile.axis, scene.eye) < distance * std::cos(std::min(3.14F, horizon + tile.angle))) {
        return false;
    }
    // What is just out of sight may still cast a shadow into it.
    const float reach = tile.angle * top + (top - 1);
    return isVisible(scene.viewProjection, {tile.axis * top - reach, tile.axis * top + reach});
}

std::vector<ChosenPatch> choosePatches(Assembly& assembly, const GlobeScene& scene, float smallestCell) {
    using Detail = Assembly::Detail;
    const auto sketches = assembly.tiling(Detail::Sketch).tiles();
    std::multimap<float, int> byDistance;
    for (std::size_t index = 0; index < sketches.size(); ++index) {
        if (mayShow(scene, sketches[index], scene.relief.ceiling())) {
            byDistance.emplace(glm::distance(scene.eye, sketches[index].axis), static_cast<int>(index));
        }
    }
    // A planet of the default size or less is cheap enough to be whole at any distance.
    const bool isSmall = assembly.planet().sphere().frequency() <= defaultFrequency;
    const auto hasCellsOf = [&](int index, float pixels) {
        return scene.relief.spacing() >= pixels * scene.camera.pixelSizeAt(sketches[index].axis);
    };
    const auto isWider = [&](int index, float pixels) { return isSmall || hasCellsOf(index, pixels); };
    std::vector<TileBlock> blocks;
    int points = 0;
    for (const auto& entry : byDistance) {
        blocks.push_back({entry.second});
        if (points < mostPoints && !scene.isSketched && isWider(entry.second, smallestCell)) {
            blocks.back() = blockAt(assembly, scene, entry.second);
            if (points + blocks.back().points.y < mostPoints + mostOverBudget) {
                blocks.back().detail = Detail::Coarse;
                points += blocks.back().points.y;
            }
        }
    }
    std::vector<ChosenPatch> chosen;

    for (TileBlock& block : blocks) {
        if (block.detail == Detail::Sketch) {
            chosen.push_back({block.detail, block.index});
            continue;
        }
        const int more = block.points.x - block.points.y;
        if (scene.turns && !hasCellsOf(block.index, widestOutlined)) {
            block.detail = Detail::Outline;
        } else if (points + more < mostPoints + mostOverBudget && isWider(block.index, 2 * smallestCell)) {
            block.detail = Detail::Pieces;
            points += more;
        }
        for (const int tile : block.tiles) {
            chosen.push_back({block.detail, tile});
            assembly.keep(block.detail, tile);
        }
    }
    assembly.trim(std::max(leastSpare, mostPoints - points));
    return chosen;
}

} // namespace diorama::planet
