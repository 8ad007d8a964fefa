#include "engine/kinds/grid/game/GridGame.h"

#include "engine/core/Text.h"
#include "engine/kinds/grid/game/Combat.h"
#include "engine/kinds/grid/game/Doors.h"
#include "engine/kinds/grid/game/Enemies.h"
#include "engine/kinds/grid/game/Interactions.h"
#include "engine/kinds/grid/game/LevelEdits.h"
#include "engine/kinds/grid/game/Passage.h"
#include "engine/kinds/grid/game/Pickups.h"
#include "engine/kinds/grid/game/PlayerMovement.h"
#include "engine/kinds/grid/game/Saving.h"
#include "engine/kinds/grid/game/SlidingWalls.h"
#include "engine/kinds/grid/game/Weapons.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed slideSpeed = Fixed::from(1.3 / ticksPerSecond);
/// How often enemies look about and find their way afresh.
constexpr int rethinkTicks = 12;

void equip(GameState& game, const Properties& given) {
    // A weapon's entry holds the key of its type, in which case does not matter.
    Properties loadout;
    for (const Properties::Entry& entry : given) {
        loadout.set(lowerCase(entry.first), entry.second);
    }
    Player& player = game.player;
    player.health = std::clamp(loadout["health"].integer(player.health), 1, Player::fullHealth);
    player.ammo = std::clamp(loadout["ammo"].integer(player.ammo), 0, Player::mostAmmo);
    for (std::size_t colour = 0; colour < keyColours().size(); ++colour) {
        if (loadout["key_" + keyColours()[colour].key].flag()) {
            player.keys |= 1 << colour;
        }
    }
    for (int weapon = 0; weapon < game.weaponCount(); ++weapon) {
        const Definition& type = *game.weapons()[weapon];
        if (loadout["weapon_" + type.key].flag(type.carried)) {
            player.arm(weapon);
        }
    }
}

void updatePlayer(Tick& tick, const Input& input) {
    const Actions pressed{input.held.bits & ~tick.game.held.bits};
    tick.game.held = input.held;
    movePlayer(tick, input);
    applyFloorDamage(tick);
    collectItems(tick);
    if (pressed.has(Action::Use) || pressed.has(Action::Secondary)) {
        useAhead(tick);
    }
    updateWeapon(tick, input.held, pressed);
}

/// Those that first change meanwhile wait for the next tick.
void updateEntities(Tick& tick) {
    const World& world = tick.game.world;
    const std::shared_ptr<const std::vector<int>> active = world.activeSnapshot();
    for (const int index : *active) {
        const Phase phase = world.state(index).phase;
        if (phase == Phase::Idle || phase == Phase::Dead) {
            continue;
        }
        if (world.entity(index).role() == Role::Door) {
            updateDoor(tick, index);
        } else if (phase == Phase::Dying) {
            updateDying(tick, index);
        } else if (!tick.cheats.frozenEnemies) {
            updateEnemy(tick, index);
        }
    }
}

} // namespace

GridGame::GridGame(const Level& level, Assets& assets, const StartConditions& start) : state_{World(level, assets)} {
    const World& world = state_.world;
    const Spawn spawn = start.position
                            ? Spawn{nearestFreeSpot(world, toFixed(*start.position)), angleFromDegrees(start.angle)}
                            : playerStart(world);
    state_.player.position = spawn.position;
    state_.player.angle = spawn.angle;
    state_.random = {start.seed};
    equip(state_, start.loadout);
}

void GridGame::tick(const Inputs& inputs, std::vector<GameEvent>& events) {
    if (state_.outcome != Outcome::Unfinished) {
        return;
    }
    Tick tick{state_, events, cheats};
    if (state_.now == 0) {
        enterCell(tick, noCell, false);
    }
    ++state_.now;
    if (state_.now % rethinkTicks == 0) {
        state_.enemyRoutes.reset();
        if (!cheats.frozenEnemies) {
            alertEnemiesInSight(tick);
        }
    }
    advanceSlidingWalls(state_.world, slideSpeed);
    updatePlayer(tick, inputs.players[0]);
    updateEntities(tick);
    if (!cheats.frozenEnemies) {
        updateMissiles(tick);
    }
    std::erase_if(state_.effects,
                  [&](const Effect& effect) { return state_.now - effect.startedAt > Effect::longest; });
}

void GridGame::adopt(const Level& level, Assets& assets) {
    adoptLevel(state_, level, assets, cheats);
}

Soundscape GridGame::soundscape() const {
    constexpr float earshot = 22;
    return {toWorld(state_.player.position), toWorld(rightOf(direction(state_.player.angle))), earshot,
            state_.world.settings()["music"].text()};
}

Actor GridGame::player() const {
    return {toWorld(state_.player.position), toWorld(direction(state_.player.angle))};
}

std::vector<Actor> GridGame::enemies() const {
    return describeEnemies(state_);
}

void GridGame::visitState(StateFields& fields) {
    visitGameState(fields, state_);
}

} // namespace diorama::grid
