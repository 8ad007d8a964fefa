#include "engine/kinds/grid/game/Interactions.h"

#include "engine/kinds/grid/game/Doors.h"
#include "engine/kinds/grid/game/Links.h"
#include "engine/kinds/grid/game/Passage.h"
#include "engine/kinds/grid/game/SlidingWalls.h"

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
        tick.play(stock::SoundId::DoorOpen, at);
    } else if (entity.role() == Role::MovingWall) {
        tick.play(stock::SoundId::PushWall, at);
    } else if (entity.waits) {
        tick.play(stock::SoundId::Teleport, at);
        game.effects.push_back({at, false, game.now});
    }
    tick.play(entity.type->alertSound, at);
}

void teleportTo(Tick& tick, const PlacedEntity& pad) {
    Player& player = tick.game.player;
    ++tick.teleports;
    player.position = nearestFreeSpot(tick.game.world, pad.position);
    player.angle = pad.angle;
    player.velocity = {};
    player.teleportedAt = tick.game.now;
    tick.play(stock::SoundId::Teleport);
    enterCell(tick, noCell, false);
}

} // namespace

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
    for (const int source : triggeredBy(game.world, from, cell, walked)) {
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
    if (result.teleport == nothing || tick.teleports == mostTeleportsATick) {
        return false;
    }
    teleportTo(tick, world.entity(result.teleport));
    return true;
}

bool useWall(Tick& tick, Cell wall, int side) {
    World& world = tick.game.world;
    if (const int lever = world.readySwitchAt(wall, side); lever != nothing) {
        tick.play(stock::SoundId::Switch);
        activate(tick, lever);
        return true;
    }
    const bool hasMoved = pushWall(world, wall, opposite(side));
    if (hasMoved) {
        tick.play(stock::SoundId::PushWall, world.terrain().centre(wall));
    }
    return hasMoved;
}

void useAhead(Tick& tick) {
    const World& world = tick.game.world;
    const Player& player = tick.game.player;
    const Trace reach = world.terrain().trace(player.position, direction(player.angle), armsLength,
                                              [&](Cell cell) { return !canPass(world, cell, cell, Mover::player()); });
    if (!reach.stopped || reach.cell == noCell) {
        return;
    }
    const bool hasUsedWall = useWall(tick, reach.cell, reach.side);
    if (hasUsedWall) {
        return;
    }
    if (const int door = shutDoorAt(world, reach.cell); door != nothing && !world.terrain().isWall(reach.cell)) {
        tryDoor(tick, door);
    } else {
        tick.play(stock::SoundId::Step);
    }
}

} // namespace diorama::grid
