#include "engine/kinds/grid/game/movement/Lifts.h"

#include "engine/kinds/grid/game/state/Heights.h"

namespace diorama::grid {
namespace {

/// For the player to get wholly on.
constexpr int boardingTicks = ticksPerSecond / 3;

/// Whether any living body on a lift stands in a cell that `matches`.
template <class Matches>
bool hasRider(const GameState& game, int lift, Matches matches) {
    const World& world = game.world;
    const auto rides = [&](FixedVec2 at) {
        const Cell cell = world.terrain().cellAt(at);
        return world.entities().liftAt(cell) == lift && matches(cell);
    };
    bool found = rides(game.player.position);
    world.forEachIn(world.entity(lift).area, [&](int index) {
        const EntityState& state = world.state(index);
        found = found || (world.entity(index).type->isCreature() && state.isAlive() && rides(state.position));
    });
    return found;
}

/// It crushes nobody: it waits, or if the player works it, turns back.
void advanceLift(Tick& tick, int lift) {
    World& world = tick.game.world;
    const PlacedEntity& entity = world.entity(lift);
    const bool isLeaving = isLiftAway(world.state(lift));
    const Fixed before = world.state(lift).open;
    const Fixed end = Fixed::fromInt(isLeaving ? 1 : 0);
    world.edit(lift).open =
        isLeaving ? std::min(before + entity.motion.pace, end) : std::max(before - entity.motion.pace, end);
    const bool narrows = (entity.motion.floorTravel - entity.motion.ceilingTravel) * (isLeaving ? 1 : -1) > 0;
    const auto isTooLow = [&](Cell cell) {
        return ceilingOf(world, cell) - floorOf(world, cell) < fromEighths(leastHeadroom);
    };
    if (narrows && hasRider(tick.game, lift, isTooLow)) {
        world.edit(lift).open = before;
        if (!entity.remote) {
            world.edit(lift).enter(isLeaving ? Phase::Closing : Phase::Opening);
        }
    } else if (world.state(lift).open == end) {
        world.edit(lift).enter(isLeaving ? Phase::Open : Phase::Idle);
    }
}

} // namespace

void sendLift(World& world, int lift, bool away) {
    EntityState& state = world.edit(lift);
    state.enter(away ? Phase::Opening : Phase::Closing);
    state.spent = true;
    state.heldOpen = false;
    state.cooldown = 0;
}

void workLift(Tick& tick, int lift, bool hasBoarded) {
    World& world = tick.game.world;
    const Phase phase = world.state(lift).phase;
    if (!world.entity(lift).remote && !world.state(lift).heldOpen && (phase == Phase::Idle || phase == Phase::Open)) {
        EntityState& state = world.edit(lift);
        state.enter(phase == Phase::Idle ? Phase::Opening : Phase::Closing);
        state.cooldown = hasBoarded ? boardingTicks : 0;
        tick.play(world.entity(lift).sound, state.position);
    }
}

void updateLift(Tick& tick, int lift) {
    World& world = tick.game.world;
    const PlacedEntity& entity = world.entity(lift);
    const EntityState now = world.state(lift);
    if (now.cooldown > 0) {
        --world.edit(lift).cooldown;
    } else if (now.phase == Phase::Opening || now.phase == Phase::Closing) {
        advanceLift(tick, lift);
    } else if (now.phase == Phase::Open && !now.heldOpen && entity.motion.returnTicks > 0) {
        const bool isOccupied = world.entities().liftAt(world.terrain().cellAt(tick.game.player.position)) == lift;
        world.edit(lift).timer = isOccupied ? 0 : now.timer + 1;
        if (now.timer >= entity.motion.returnTicks) {
            world.edit(lift).enter(Phase::Closing);
            tick.play(entity.sound, now.position);
        }
    }
}

} // namespace diorama::grid
