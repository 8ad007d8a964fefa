#include "engine/kinds/grid/game/Doors.h"

#include "engine/kinds/grid/game/Passage.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed doorSpeed = Fixed::from(2.2 / ticksPerSecond);
constexpr Fixed fullyOpen = Fixed::fromInt(1);
constexpr int doorWaitTicks = 4 * ticksPerSecond;

/// A dead body holds a door open too, so that what it dropped can be had.
bool isDoorwayOccupied(const GameState& game, int door) {
    const World& world = game.world;
    const FixedVec2 middle = world.terrain().centre(world.entity(door).cell);
    const auto isIn = [&](FixedVec2 at) {
        return std::max(abs(at.x - middle.x), abs(at.y - middle.y)) < Fixed::from(0.8);
    };
    const auto isEnemyIn = [&](int other) {
        const EntityState& state = world.state(other);
        return world.entity(other).role() == Role::Enemy && state.phase != Phase::Waiting && isIn(state.position);
    };
    return isIn(game.player.position) || std::any_of(world.active().begin(), world.active().end(), isEnemyIn);
}

void slideOpen(EntityState& door) {
    door.open = std::min(door.open + doorSpeed, fullyOpen);
    if (door.open == fullyOpen) {
        door.enter(Phase::Open);
    }
}

void waitToClose(Tick& tick, int door) {
    EntityState& state = tick.game.world.edit(door);
    ++state.timer;
    if (state.timer < doorWaitTicks) {
        return;
    }
    if (isDoorwayOccupied(tick.game, door)) {
        state.timer = 0;
    } else {
        state.enter(Phase::Closing);
        tick.play(stock::SoundId::DoorClose, state.position);
    }
}

void slideShut(Tick& tick, int door) {
    World& world = tick.game.world;
    if (shutDoorAt(world, world.entity(door).cell) == nothing && isDoorwayOccupied(tick.game, door)) {
        openDoor(tick, door);
        return;
    }
    EntityState& state = world.edit(door);
    state.open = std::max(state.open - doorSpeed, Fixed());
    if (state.open == Fixed()) {
        state.enter(Phase::Idle);
    }
}

} // namespace

void openDoor(Tick& tick, int door) {
    EntityState& state = tick.game.world.edit(door);
    if (state.phase == Phase::Idle || state.phase == Phase::Closing) {
        state.enter(Phase::Opening);
        tick.play(stock::SoundId::DoorOpen, state.position);
    }
}

void tryDoor(Tick& tick, int door) {
    if (canOpen(tick.game.world, door, tick.game.player.keys)) {
        openDoor(tick, door);
        return;
    }
    const PlacedEntity& entity = tick.game.world.entity(door);
    tick.play(stock::SoundId::DoorLocked);
    tick.tell(entity.remote ? Notice{Notice::Id::RemoteDoor} : Notice::needsKey(entity.colour));
}

void updateDoor(Tick& tick, int door) {
    World& world = tick.game.world;
    const Phase phase = world.state(door).phase;
    if (phase == Phase::Opening) {
        slideOpen(world.edit(door));
    } else if (phase == Phase::Open && !world.state(door).heldOpen) {
        waitToClose(tick, door);
    } else if (phase == Phase::Closing) {
        slideShut(tick, door);
    }
}

} // namespace diorama::grid
