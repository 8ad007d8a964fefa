#include "engine/kinds/grid/game/DistanceField.h"

namespace diorama::grid {
namespace {

/// Sides first, then corners.
constexpr std::array<glm::ivec2, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr int diagonalLength = 14;

} // namespace

Spread::Spread(const Terrain& terrain, glm::ivec2 source, int reach, const std::function<Passage(Cell)>& passage)
    : area_(Area::around(source, reach)), squares_(2 * reach + 1, 2 * reach + 1) {
    const int furthest = reach * cellLength + cellLength / 2;
    at(source) = {0, Passage::Open, true};
    std::vector<glm::ivec2> queue{source};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const glm::ivec2 from = queue[next];
        std::array<bool, steps.size()> open{};
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const glm::ivec2 to = from + steps[step];
            const bool isDiagonal = step >= sideCount;
            const int total = at(from).distance + (isDiagonal ? diagonalLength : cellLength);
            if (total > furthest || (isDiagonal && !(open[step % sideCount] && open[(step + 1) % sideCount]))) {
                continue;
            }
            Square& square = at(to);
            if (!square.asked) {
                square.asked = true;
                square.passage = terrain.cell(to) == noCell ? Passage::Closed : passage(terrain.cell(to));
            }
            open[step] = square.passage == Passage::Open;
            if (square.passage != Passage::Closed && total < square.distance) {
                square.distance = static_cast<std::uint8_t>(total);
                square.step = static_cast<std::uint8_t>(step);
                if (open[step]) {
                    queue.push_back(to);
                }
            }
        }
    }
}

glm::ivec2 Spread::nextFrom(glm::ivec2 place) const {
    const int left = distance(place);
    return left == 0 || left == unreached ? place : place - steps[at(place).step];
}

} // namespace diorama::grid
