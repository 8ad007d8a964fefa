#pragma once

#include "engine/kinds/grid/view/raycaster/Raycaster.h"

#include <set>

namespace diorama::grid {

/// Draws one pixel at a time, in doubles, by testing its ray against every face and every height on the map. Each face
/// that can be seen must have been painted. Soft light is taken from the raycaster that it is held against.
class PlainRenderer {
public:
    /// All outlive it. `fast` has drawn the scene.
    PlainRenderer(const World& world, const GridScene& scene, Art& art, int width, const Raycaster& fast);

    /// For each row, the colours that are right. With soft light there are those of a few neighbours' light too.
    std::vector<std::set<std::uint8_t>> column(int x) const;

private:
    /// Upright, a cell wide, and seen from one side.
    struct Wall {
        glm::dvec2 middle;
        int side = 0;
        double bottom = 0;
        double top = 1;
        TextureMoment texture;
        /// The height of the texture's first row, and how often it goes into a wall's height.
        double hangsFrom = 0;
        double repeats = 1;
        double open = 0;
        /// It is seen from above a wall or a roof.
        bool isAloft = false;
        /// Its cell, if the sun may reach it.
        Cell sunny = noCell;
    };

    struct Crossing {
        const Wall* wall = nullptr;
        double depth = 0;
        double along = 0;
    };

    /// What a pixel shows.
    struct Sample {
        double depth = 1e9;
        std::set<std::uint8_t> colours = {};
    };

    bool isBuilt(Cell cell) const { return terrain_.isSolidWall(cell) || terrain_.isRoofed(cell); }
    double topOf(Cell cell) const;
    TextureMoment textureOf(std::string_view path, bool isSeenThrough = false) const;
    void addSide(Cell cell, int side);
    void addPanels(Cell cell);
    void addSlidingWall(const SlidingWall& slide);
    void addBothSides(Wall wall);
    std::uint8_t shaded(Texel texel, glm::dvec2 point, double depth, int extra, bool isAloft, bool takesSun) const;
    void meetWall(Sample& sample, const Crossing& crossing, glm::dvec2 ray, double slope) const;
    void meetPlanes(Sample& sample, glm::dvec2 ray, double slope) const;
    void meetSprites(Sample& sample, glm::dvec2 ray, double slope) const;

    const World& world_;
    const Terrain& terrain_;
    const GridScene& scene_;
    Art& art_;
    int width_;
    const Raycaster& fast_;
    Bitmap<CellLight> light_;
    glm::dvec2 ahead_;
    std::vector<Wall> walls_;
    std::set<double> heights_;
};

} // namespace diorama::grid
