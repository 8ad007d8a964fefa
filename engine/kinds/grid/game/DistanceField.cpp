#include "engine/kinds/grid/game/DistanceField.h"

#include <optional>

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
        : terrain_(terrain), place_(place), test_(test) {}

    Passage along(int step) {
        if (step < sideCount) {
            return through(step);
        }
        const int side = step - sideCount;
        const bool cutsCorner = through(side) != Passage::Open || through((side + 1) % sideCount) != Passage::Open;
        return cutsCorner ? Passage::Closed : ask(place_ + stepOffsets[side], place_ + stepOffsets[step]);
    }

private:
    Passage through(int side) {
        std::optional<Passage>& known = sides_[side];
        if (!known) {
            known = ask(place_, place_ + stepOffsets[side]);
        }
        return *known;
    }

    Passage ask(glm::ivec2 from, glm::ivec2 to) const {
        const Cell cell = terrain_.cell(to);
        return cell == noCell ? Passage::Closed : test_(terrain_.cell(from), cell);
    }

    const Terrain& terrain_;
    glm::ivec2 place_;
    const DistanceField::PassageTest& test_;
    std::array<std::optional<Passage>, sideCount> sides_{};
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
    distances_.at(reach, reach) = 0;
    // Places are counted from the area's corner.
    std::vector<glm::ivec2> queue{{reach, reach}};
    queue.reserve(distances_.pixels.size());
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const glm::ivec2 from = queue[next];
        const int distanceHere = distances_.at(from.x, from.y);
        CellExits exits(terrain, area_.low + from, passage);
#pragma GCC unroll 8
        for (int step = 0; step < FlowField::noStep; ++step) {
            const glm::ivec2 to = from + stepOffsets[step];
            const int total = distanceHere + (step < sideCount ? cellLength : diagonalLength);
            if (total > furthest || total >= distances_.at(to.x, to.y)) {
                continue;
            }
            const Passage way = exits.along(step);
            if (way != Passage::Closed) {
                distances_.at(to.x, to.y) = static_cast<std::uint8_t>(total);
                flow_.steps.at(to.x, to.y) = static_cast<std::uint8_t>(step);
            }
            if (way == Passage::Open) {
                queue.push_back(to);
            }
        }
    }
}

} // namespace diorama::grid
