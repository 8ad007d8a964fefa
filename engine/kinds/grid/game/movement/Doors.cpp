#include "engine/kinds/grid/game/movement/Doors.h"

#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/movement/Passage.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed fullyOpen = Fixed::fromInt(1);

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
        tick.play(tick.game.world.entity(door).type->sound, state.position);
    }
}

void slideOpen(EntityState& door, Fixed speed) {
    door.open = std::min(door.open + speed, fullyOpen);
    if (door.open == fullyOpen) {
        door.enter(Phase::Open);
    }
}

void waitToClose(Tick& tick, int door) {
    EntityState& state = tick.game.world.edit(door);
    const Definition& type = *tick.game.world.entity(door).type;
    ++state.timer;
    if ((state.timer < type.lastingTicks || type.lastingTicks == 0) && !state.mustClose) {
        return;
    }
    if (isDoorwayOccupied(tick.game, door)) {
        state.timer = 0;
    } else {
        state.enter(Phase::Closing);
        tick.play(type.closeSound, state.position);
    }
}

void slideShut(Tick& tick, int door) {
    World& world = tick.game.world;
    if (shutDoorAt(world, world.entity(door).cell) == nothing && isDoorwayOccupied(tick.game, door)) {
        startOpening(tick, door);
        return;
    }
    EntityState& state = world.edit(door);
    state.open = std::max(state.open - world.entity(door).type->speed, Fixed());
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
    const GameState& game = tick.game;
    const PlacedEntity& entity = game.world.entity(door);
    tick.raise("used", door);
    const bool hasKey = !entity.keyCounter.empty() && counterOf(game, entity.keyCounter) > 0;
    if (canOpen(game.world, door, hasKey ? entity.keyBit() : 0)) {
        openDoor(tick, door);
        return;
    }
    if (game.listensFor("used", door)) {
        return; // The rule has the last word.
    }
    tick.play(entity.type->lockedSound);
    if (entity.remote) {
        tick.tell({Notice::Id::RemoteDoor});
    } else if (entity.colour != nothing) {
        tick.tell(Notice::needsKey(entity.colour));
    } else {
        tick.tell({Notice::Id::NeedsCounter, labelOf(game, entity.keyCounter)});
    }
}

void updateDoor(Tick& tick, int door) {
    World& world = tick.game.world;
    const Phase phase = world.state(door).phase;
    if (phase == Phase::Opening) {
        slideOpen(world.edit(door), world.entity(door).type->speed);
    } else if (phase == Phase::Open && !world.state(door).heldOpen) {
        waitToClose(tick, door);
    } else if (phase == Phase::Closing) {
        slideShut(tick, door);
    }
}

} // namespace diorama::grid
