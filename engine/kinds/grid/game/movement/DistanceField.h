#pragma once

#include "engine/core/Image.h"
#include "engine/kinds/grid/game/state/Terrain.h"

namespace diorama::grid {

/// For each cell near a goal, the neighbour that leads toward it.
struct FlowField {
    /// Steps 0 to 3 cross a cell's sides, and 4 to 7 its corners.
    static constexpr std::uint8_t noStep = 8;

    glm::ivec2 goal{};
    /// The step that led to each cell on the way out from the goal, which lies in the middle.
    Bitmap<std::uint8_t> steps;

    /// The place itself if no neighbour leads to the goal.
    glm::ivec2 nextFrom(glm::ivec2 place) const;
};

/// How far each cell near a source is from it, round corners: for lamplight, noise, and the way to the player.
class DistanceField {
public:
    enum class Passage : std::uint8_t { Closed, EndsHere, Open };
    /// Asked about cells on the map that share a side, on the way out from the source.
    using PassageTest = std::function<Passage(Cell from, Cell to)>;

    /// Distances are in tenths of a cell.
    static constexpr int cellLength = 10;
    static constexpr int unreached = 255;
    static constexpr int longestReach = 24;

    /// `reach` is in cells.
    DistanceField(const Terrain& terrain, glm::ivec2 source, int reach, const PassageTest& passage);

    const Area& area() const { return area_; }
    int distance(glm::ivec2 place) const {
        return area_.contains(place) ? distances_.at(place.x - area_.low.x, place.y - area_.low.y) : unreached;
    }
    /// The ways back to the source.
    const FlowField& flow() const { return flow_; }

private:
    Area area_;
    Bitmap<std::uint8_t> distances_;
    FlowField flow_;
};

} // namespace diorama::grid
