#include "engine/kinds/grid/view/Pieces.h"

#include "engine/core/Random.h"
#include "engine/kinds/grid/game/combat/Combat.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"

namespace diorama::grid {
void addPieces(GridScene& scene, const World& world, const std::vector<Piece>& pieces, FixedVec2 at, int ticks) {
    constexpr Fixed furthestThrow = Fixed::from(1.3);
    const double flown = std::min(1.0, static_cast<double>(ticks) / dyingTicks);
    const glm::dvec2 right(-std::sin(scene.angle), std::cos(scene.angle));
    Random random{static_cast<std::uint32_t>(at.x.raw ^ (at.y.raw >> 3))};
    for (const Piece& piece : pieces) {
        const FixedVec2 along = direction(static_cast<Angle>(random.below(4 * quarterTurn)));
        const double room = traceSight(world, at, along, furthestThrow).distance.toDouble();
        const double distance = room * random.between(20, 90) / 100;
        const double leap = random.between(10, 40) / 100.0;
        const glm::dvec2 offset = toDouble(along) * distance * flown + right * (piece.origin.x * (1 - flown));
        const double lift = (piece.origin.y + 4 * leap * flown) * (1 - flown);
        scene.billboards.push_back(
            {toDouble(at) + offset, &piece.frame, floorUnder(world, at).toFloat() + static_cast<float>(lift)});
    }
}

} // namespace diorama::grid
