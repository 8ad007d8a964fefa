#include "engine/kinds/grid/game/Interactions.h"

#include "engine/kinds/grid/game/Links.h"
#include "engine/kinds/grid/game/movement/Doors.h"
#include "engine/kinds/grid/game/movement/Lifts.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"

namespace diorama::grid {
namespace {

constexpr Fixed armsLength = Fixed::from(1.6);
/// One teleport can lead to the next, and this ends a loop of them.
constexpr int mostTeleportsATick = 8;

void announceTarget(Tick& tick, int target) {
    GameState& game = tick.game;
    const PlacedEntity& entity = game.world.entity(target);
    const FixedVec2 at = game.world.state(target).position;
    if (entity.role() == Role::Door) {
        tick.play(entity.type->sound, at);
    } else if (entity.role() == Role::MovingWall) {
        tick.play(stock::SoundId::PushWall, at);
    } else if (entity.role() == Role::Lift) {
        tick.play(entity.sound, at);
    } else if (entity.waits && entity.role() != Role::Decal) {
        announceArrival(tick, at);
    }
    tick.play(entity.type->alertSound, at);
}

/// To the first cell that the player could not walk into.
Trace reachAhead(const GameState& game) {
    const World& world = game.world;
    return world.terrain().trace(
        game.player.position, direction(game.player.angle), armsLength, [&](const Trace& entry) {
            return !canPass(world, world.terrain().beside(entry.cell, entry.side), entry.cell, Mover::player());
        });
}

/// Raises an event for each entity that covers one cell and not another.
void raiseOver(Tick& tick, std::string_view event, Cell cell, Cell other, bool reachesTeleports) {
    const World& world = tick.game.world;
    if (cell == noCell || cell == other) {
        return;
    }
    const glm::ivec2 place = world.terrain().grid->place(cell);
    world.entities().forEachIn(world.entities().triggersOver(cell), [&](int index) {
        const Area& area = world.entity(index).area;
        if (area.contains(place) && (other == noCell || !area.contains(world.terrain().grid->place(other))) &&
            world.state(index).isPresent()) {
            tick.raise(event, index);
        }
    });
    world.forEachIn({place, place}, [&](int index) {
        const Role role = world.entity(index).role();
        if (world.entity(index).area.empty() && (role != Role::Teleport || reachesTeleports) &&
            world.state(index).isPresent()) {
            tick.raise(event, index);
        }
    });
}

} // namespace

void raiseCrossing(Tick& tick, Cell from, Cell to, bool walked) {
    if (!tick.game.rules.program().rules().empty()) {
        raiseOver(tick, "left", from, to, true);
        raiseOver(tick, "entered", to, from, walked);
    }
}

bool teleportPlayer(Tick& tick, FixedVec2 to, Angle facing) {
    if (tick.teleports == mostTeleportsATick) {
        return false;
    }
    Player& player = tick.game.player;
    ++tick.teleports;
    raiseCrossing(tick, tick.game.world.terrain().cellAt(player.position), noCell, false);
    player.position = nearestFreeSpot(tick.game.world, to);
    player.angle = facing;
    player.velocity = {};
    player.eyeLag = {};
    player.teleportedAt = tick.game.now;
    tick.play(stock::SoundId::Teleport);
    enterCell(tick, noCell, false);
    return true;
}

void announceArrival(Tick& tick, FixedVec2 at) {
    tick.play(stock::SoundId::Teleport, at);
    tick.show(at, false);
}

void fireEntity(Tick& tick, int target) {
    const PlacedEntity& entity = tick.game.world.entity(target);
    if (entity.role() == Role::Teleport) {
        teleportPlayer(tick, entity.position, entity.angle);
        return;
    }
    const bool hasChanged = signalTarget(tick.game.world, target);
    if (hasChanged) {
        announceTarget(tick, target);
    }
}

void enterCell(Tick& tick, Cell from, bool walked) {
    GameState& game = tick.game;
    const Terrain& terrain = game.world.terrain();
    const Cell cell = terrain.cellAt(game.player.position);
    if (terrain.has(cell, flag::secret) && !game.foundSecrets.contains(cell)) {
        game.foundSecrets = game.foundSecrets.united(terrain.patch(cell, flag::secret));
        ++game.tally.secrets;
        tick.play(stock::SoundId::Secret);
        tick.tell({Notice::Id::Secret});
    }
    raiseCrossing(tick, from, cell, walked);
    if (const int lift = game.world.entities().liftAt(cell);
        walked && lift != nothing && lift != game.world.entities().liftAt(from)) {
        workLift(tick, lift, true);
    }
    for (const int source : triggeredBy(game.world, from, cell, walked)) {
        tick.play(game.world.entity(source).type->sound);
        const bool hasLeft = activate(tick, source);
        if (hasLeft) {
            return;
        }
    }
}

bool activate(Tick& tick, int source) {
    World& world = tick.game.world;
    if (const std::string& text = world.entity(source).message; !text.empty()) {
        tick.tell({Notice::Id::DesignersText, text});
        tick.play(stock::SoundId::Message);
    }
    const LinkResult result = fireLinks(world, source);
    for (const int target : result.changed) {
        announceTarget(tick, target);
    }
    for (const int target : world.entity(source).targets) {
        if (world.state(target).isPresent()) {
            tick.raise("fired", target);
        }
    }
    return result.teleport != nothing &&
           teleportPlayer(tick, world.entity(result.teleport).position, world.entity(result.teleport).angle);
}

bool useWall(Tick& tick, Cell wall, int side) {
    World& world = tick.game.world;
    if (const int lever = world.readySwitchAt(wall, side); lever != nothing) {
        tick.play(world.entity(lever).type->sound);
        tick.raise("used", lever);
        activate(tick, lever);
        return true;
    }
    // A switch's links are spent with it, but its rules say for themselves how often they run.
    if (const int lever = world.switchAt(wall, side); lever != nothing && tick.game.listensFor("used", lever)) {
        tick.play(world.entity(lever).type->sound);
        tick.raise("used", lever);
        return true;
    }
    const bool hasMoved = pushWall(world, wall, opposite(side));
    if (hasMoved) {
        tick.play(stock::SoundId::PushWall, world.terrain().centre(wall));
    }
    return hasMoved;
}

int usableAhead(const GameState& game) {
    const World& world = game.world;
    const FixedVec2 from = game.player.position;
    const FixedVec2 ahead = direction(game.player.angle);
    const Trace reach = reachAhead(game);
    int nearest = nothing;
    Fixed nearestDistance = armsLength * 2;
    world.forEachIn(Area::around(placeOf(from), armsLength.floor() + 1), [&](int index) {
        const Role role = world.entity(index).role();
        const Cell cell = world.cellOf(index);
        const FixedVec2 offset = world.state(index).position - from;
        const Fixed distance = dot(offset, ahead);
        const bool isFaced =
            (reach.stopped && cell == reach.cell) ||
            (distance > Fixed() && distance < armsLength && abs(dot(offset, rightOf(ahead))) < Fixed::from(0.5) &&
             areLevel(world, from, from + offset) && canSee(world, from, from + offset));
        if (isFaced && distance < nearestDistance && role != Role::Switch && world.entity(index).area.empty() &&
            shutDoorAt(world, cell) != index && world.state(index).isPresent() && game.listensFor("used", index)) {
            nearest = index;
            nearestDistance = distance;
        }
    });
    return nearest;
}

void useAhead(Tick& tick) {
    const World& world = tick.game.world;
    if (const int faced = usableAhead(tick.game); faced != nothing) {
        if (world.entity(faced).role() == Role::Character) {
            EntityState& character = tick.game.world.edit(faced);
            character.facing = unit(tick.game.player.position - character.position);
        }
        tick.raise("used", faced);
        return;
    }
    const Trace reach = reachAhead(tick.game);
    // With nothing else to use, a rider works the lift, which might else be a trap.
    const int ridden = world.entities().liftAt(world.terrain().cellAt(tick.game.player.position));
    if (!reach.stopped || reach.cell == noCell) {
        if (ridden != nothing) {
            workLift(tick, ridden, false);
        }
        return;
    }
    const Cell near = world.terrain().beside(reach.cell, reach.side);
    if (world.terrain().hasThinWall(near, opposite(reach.side)) ||
        world.terrain().hasThinWall(reach.cell, reach.side)) {
        return;
    }
    const bool hasUsedWall = useWall(tick, reach.cell, reach.side);
    if (hasUsedWall) {
        return;
    }
    if (const int door = shutDoorAt(world, reach.cell); door != nothing && !world.terrain().isWall(reach.cell)) {
        tryDoor(tick, door);
    } else if (const int lift = world.entities().liftAt(reach.cell); lift != nothing) {
        tick.raise("used", lift);
        workLift(tick, lift, false);
    } else if (ridden != nothing) {
        workLift(tick, ridden, false);
    } else {
        tick.play(stock::SoundId::Step);
    }
}

} // namespace diorama::grid
