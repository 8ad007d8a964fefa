#include "engine/kinds/grid/game/movement/DistanceField.h"

namespace diorama::grid {
namespace {

/// Sides first. Corner n lies between side n and the next.
constexpr std::array<glm::ivec2, 8> stepOffsets{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr int diagonalLength = 14;

/// The passages out of one cell, each asked for only if it matters, and only once.
class CellExits {
public:
    using Passage = DistanceField::Passage;

    CellExits(const Terrain& terrain, glm::ivec2 place, const DistanceField::PassageTest& test)
        : grid_(*terrain.grid), place_(place), test_(test), hasEdges_(!terrain.isFlat) {}

    Passage throughSide(int side) {
        if (!isKnown_[side]) {
            isKnown_[side] = true;
            sides_[side] = ask(place_, place_ + stepOffsets[side]);
        }
        return sides_[side];
    }

    /// No corner is cut.
    Passage pastCorner(int corner) {
        if (throughSide(corner) != Passage::Open || throughSide((corner + 1) % sideCount) != Passage::Open) {
            return Passage::Closed;
        }
        const glm::ivec2 beyond = place_ + stepOffsets[sideCount + corner];
        if (hasEdges_ && ask(place_ + stepOffsets[(corner + 1) % sideCount], beyond) == Passage::Closed) {
            return Passage::Closed;
        }
        return ask(place_ + stepOffsets[corner], beyond);
    }

private:
    Passage ask(glm::ivec2 from, glm::ivec2 to) const {
        const Cell cell = grid_.cell(to.x, to.y);
        return cell == noCell ? Passage::Closed : test_(grid_.cell(from.x, from.y), cell);
    }

    const SquareGrid& grid_;
    glm::ivec2 place_;
    const DistanceField::PassageTest& test_;
    /// The way into a cell can matter.
    bool hasEdges_;
    std::array<Passage, sideCount> sides_{};
    std::array<bool, sideCount> isKnown_{};
};

} // namespace

glm::ivec2 FlowField::nextFrom(glm::ivec2 place) const {
    const glm::ivec2 at = place - goal + steps.width / 2;
    const std::uint8_t step = steps.contains(at.x, at.y) ? steps.at(at.x, at.y) : noStep;
    return step < noStep ? place - stepOffsets[step] : place;
}

DistanceField::DistanceField(const Terrain& terrain, glm::ivec2 source, int reach, const PassageTest& passage)
    : area_(Area::around(source, reach)), distances_(2 * reach + 1, 2 * reach + 1, unreached),
      flow_{source, {distances_.width, distances_.height, FlowField::noStep}} {
    const int furthest = reach * cellLength + cellLength / 2;
    const int width = distances_.width;
    std::uint8_t* const distances = distances_.pixels.data();
    std::uint8_t* const steps = flow_.steps.pixels.data();
    distances[reach * width + reach] = 0;
    // Places are counted from the area's corner.
    std::vector<glm::ivec2> queue{{reach, reach}};
    queue.reserve(distances_.pixels.size());
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const glm::ivec2 from = queue[next];
        const int distanceHere = distances[from.y * width + from.x];
        CellExits exits(terrain, area_.low + from, passage);
#pragma GCC unroll 8
        for (int step = 0; step < FlowField::noStep; ++step) {
            const glm::ivec2 to = from + stepOffsets[step];
            const int index = to.y * width + to.x;
            const int total = distanceHere + (step < sideCount ? cellLength : diagonalLength);
            if (total > furthest || total >= distances[index]) {
                continue;
            }
            const Passage way = step < sideCount ? exits.throughSide(step) : exits.pastCorner(step - sideCount);
            if (way != Passage::Closed) {
                distances[index] = static_cast<std::uint8_t>(total);
                steps[index] = static_cast<std::uint8_t>(step);
            }
            if (way == Passage::Open) {
                queue.push_back(to);
            }
        }
    }
}

} // namespace diorama::grid
