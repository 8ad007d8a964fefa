#include "engine/kinds/grid/game/movement/PlayerMovement.h"

#include "engine/kinds/grid/game/Interactions.h"
#include "engine/kinds/grid/game/combat/Enemies.h"
#include "engine/kinds/grid/game/movement/Doors.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/state/Heights.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed stepLength = Player::strideCycle / 2;
/// A tick's turn by key, as an `Angle`.
constexpr int keyTurn = 480;
constexpr int stickRange = 127;

/// -1, 0 or 1.
int keyAxis(Actions held, Action more, Action less) {
    return static_cast<int>(held.has(more)) - static_cast<int>(held.has(less));
}

Fixed speedOf(const GameState& game, bool runs) {
    const Definition& player = game.world.definitions().player();
    const Fixed speed = wadingSpeed(game.world, game.player.position, runs ? player.runSpeed : player.speed);
    return game.hasPower(Power::Speed) ? speed * 3 / 2 : speed;
}

FixedVec2 wishedVelocity(const GameState& game, const Input& input) {
    const FixedVec2 ahead = direction(game.player.angle);
    const int forward = input.forward + stickRange * keyAxis(input.held, Action::Forward, Action::Back);
    const int sideways = input.sideways + stickRange * keyAxis(input.held, Action::Right, Action::Left);
    const FixedVec2 tilt =
        ahead * (Fixed::fromInt(forward) / stickRange) + rightOf(ahead) * (Fixed::fromInt(sideways) / stickRange);
    const Fixed speed = speedOf(game, input.held.has(Action::Run));
    return (length(tilt) > Fixed::fromInt(1) ? unit(tilt) : tilt) * speed;
}

/// Frees a player on whom a wall or a door has closed.
void unstick(Tick& tick) {
    const World& world = tick.game.world;
    Player& player = tick.game.player;
    if (tick.cheats.throughWalls || fits(world, player.position)) {
        return;
    }
    const Cell from = world.terrain().cellAt(player.position);
    player.position = nearestFreeSpot(world, player.position);
    raiseCrossing(tick, from, world.terrain().cellAt(player.position), false);
    if (const int door = shutDoorAt(world, world.terrain().cellAt(player.position)); door != nothing) {
        openDoor(tick, door);
    }
}

/// False if the player is held up, or has been taken elsewhere.
bool stepPlayer(Tick& tick, FixedVec2 by) {
    const World& world = tick.game.world;
    Player& player = tick.game.player;
    const FixedVec2 to = player.position + by;
    const Cell fromCell = world.terrain().cellAt(player.position);
    const Cell toCell = world.terrain().cellAt(to);
    if (by == FixedVec2() || toCell == noCell) {
        return false;
    }
    if (!tick.cheats.throughWalls &&
        (!canStep(world, player.position, to) || bumpsIntoEnemy(world, player.position, to))) {
        return false;
    }
    player.position = to;
    if (toCell != fromCell) {
        player.eyeLag += footingOf(world, fromCell) - footingOf(world, toCell);
        enterCell(tick, fromCell, true);
    }
    return player.position == to;
}

void playStep(Tick& tick) {
    const Terrain& terrain = tick.game.world.terrain();
    if (terrain.has(terrain.cellAt(tick.game.player.position), flag::water)) {
        tick.play(std::string(stock::splash));
    } else {
        tick.play(stock::SoundId::Step);
    }
}

void countSteps(Tick& tick, Fixed distance) {
    Player& player = tick.game.player;
    const Fixed stride = player.stride + std::min(distance, speedOf(tick.game, true));
    if ((stride / stepLength).floor() != (player.stride / stepLength).floor()) {
        playStep(tick);
    }
    player.stride = stride >= Player::strideCycle ? stride - Player::strideCycle : stride;
}

/// A flat map is played without it.
void look(Tick& tick, const Input& input) {
    constexpr int keyLook = 1100;
    Player& player = tick.game.player;
    const Fixed limit = tick.game.world.isFlat() ? Fixed() : Player::steepestLook;
    const int change = input.look + keyLook * keyAxis(input.held, Action::LookUp, Action::LookDown);
    player.pitch = std::clamp(player.pitch + Fixed::fromRaw(change), -limit, limit);
}

/// The eye falls after a drop, and comes up smoothly after a step.
void settleEye(Tick& tick) {
    constexpr Fixed gravity = Fixed::from(0.005);
    constexpr Fixed thudSpeed = Fixed::from(0.07);
    Player& player = tick.game.player;
    if (player.eyeLag <= Fixed()) {
        player.eyeLag = player.eyeLag * 5 / 6;
        player.fallSpeed = {};
        return;
    }
    player.fallSpeed += gravity;
    player.eyeLag -= player.fallSpeed;
    if (player.eyeLag <= Fixed() && player.fallSpeed > thudSpeed) {
        player.eyeLag = -std::min(player.fallSpeed, Fixed::from(0.2)); // The knees give.
        playStep(tick);
    }
}

} // namespace

void movePlayer(Tick& tick, const Input& input) {
    Player& player = tick.game.player;
    const int turn = input.turn + keyTurn * keyAxis(input.held, Action::TurnRight, Action::TurnLeft);
    player.angle = static_cast<Angle>(player.angle + turn);
    const FixedVec2 wish = wishedVelocity(tick.game, input);
    // The gap to the wish is what shrinks, since dividing it rounds to exactly nothing in the end.
    const FixedVec2 gap = player.velocity - wish;
    player.velocity = wish + FixedVec2{gap.x * 3 / 4, gap.y * 3 / 4};

    look(tick, input);
    unstick(tick);
    if (!tick.cheats.throughWalls) {
        player.position = easedOffEdges(tick.game.world, player.position);
    }
    const FixedVec2 before = player.position;
    // An axis at a time, which slides along walls and never skips a cell's corner.
    const bool movedInX = stepPlayer(tick, {player.velocity.x, {}});
    if (!movedInX) {
        player.velocity.x = {};
    }
    const bool movedInY = stepPlayer(tick, {{}, player.velocity.y});
    if (!movedInY) {
        player.velocity.y = {};
    }
    countSteps(tick, length(player.position - before));
    settleEye(tick);
}

} // namespace diorama::grid
