#pragma once

#include "engine/kinds/grid/view/raycaster/RenderCells.h"

#include <map>
#include <tuple>

namespace diorama::grid {

/// Fills `RenderCells` in for their area, and chooses a texture for each face that nobody has painted.
class RenderCellsBuilder {
public:
    /// All three outlive it.
    RenderCellsBuilder(RenderCells& cells, const World& world, Art& art)
        : cells_(cells), world_(world), terrain_(world.terrain()), art_(art) {}

    void build();

private:
    using Shape = RenderCells::Shape;

    int textureOf(std::string_view path, bool isSeenThrough = false);
    int textureOf(const Layer& layer, Cell cell, bool isSeenThrough = false);
    /// Heights are in eighths.
    int planeOf(int height, int texture, bool isAloft, int lift = nothing, int travel = 0);
    Shape shapeOf(Cell cell);
    void dressOpenCell(Cell cell, Shape& shape);
    std::optional<int> wallTextureNear(Cell cell, int side);
    void addPanels(Cell cell, int index);
    void addBars(Cell cell);
    void addDoor(Cell cell, int index, int door);
    void addDecals(Cell cell, int index);

    RenderCells& cells_;
    const World& world_;
    const Terrain& terrain_;
    Art& art_;
    std::map<const MovingTexture*, int> textures_;
    /// By layer, and then twice a value, plus 1 if it is seen through; -1 until it is known.
    std::map<const Layer*, std::vector<int>> layerTextures_;
    std::map<std::tuple<int, int, bool, int, int>, int> planes_;
};

} // namespace diorama::grid
