#include "engine/kinds/grid/game/Doors.h"

#include "engine/kinds/grid/game/Passage.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed doorSpeed = Fixed::from(2.2 / ticksPerSecond);
constexpr Fixed fullyOpen = Fixed::fromInt(1);
constexpr int doorWaitTicks = 4 * ticksPerSecond;

/// A dead body holds a door open too, so that what it dropped can be had; but not against a rule.
bool isDoorwayOccupied(const GameState& game, int door) {
    const World& world = game.world;
    const FixedVec2 middle = world.terrain().centre(world.entity(door).cell);
    const auto isIn = [&](FixedVec2 at) {
        return std::max(abs(at.x - middle.x), abs(at.y - middle.y)) < Fixed::from(0.8);
    };
    const auto isEnemyIn = [&](int other) {
        const EntityState& state = world.state(other);
        const bool counts = world.state(door).mustClose ? state.isAlive() : state.phase != Phase::Waiting;
        return world.entity(other).type->isCreature() && counts && isIn(state.position);
    };
    return isIn(game.player.position) || std::any_of(world.active().begin(), world.active().end(), isEnemyIn);
}

void startOpening(Tick& tick, int door) {
    EntityState& state = tick.game.world.edit(door);
    if (state.phase == Phase::Idle || state.phase == Phase::Closing) {
        state.enter(Phase::Opening);
        tick.play(stock::SoundId::DoorOpen, state.position);
    }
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
    if (state.timer < doorWaitTicks && !state.mustClose) {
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
        startOpening(tick, door);
        return;
    }
    EntityState& state = world.edit(door);
    state.open = std::max(state.open - doorSpeed, Fixed());
    if (state.open == Fixed()) {
        state.enter(Phase::Idle);
        state.mustClose = false;
    }
}

} // namespace

void openDoor(Tick& tick, int door) {
    startOpening(tick, door);
    tick.game.world.edit(door).mustClose = false;
}

void closeDoor(World& world, int door) {
    if (world.state(door).phase != Phase::Idle) {
        EntityState& state = world.edit(door);
        state.heldOpen = false;
        state.mustClose = true;
    }
}

void tryDoor(Tick& tick, int door) {
    tick.raise("used", door);
    if (canOpen(tick.game.world, door, tick.game.player.keys)) {
        openDoor(tick, door);
        return;
    }
    if (tick.game.listensFor("used", door)) {
        return; // The rule has the last word.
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
