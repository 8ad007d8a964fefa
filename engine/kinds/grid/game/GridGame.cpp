#include "engine/kinds/grid/game/GridGame.h"

#include "engine/core/Text.h"
#include "engine/kinds/grid/game/Belongings.h"
#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/Interactions.h"
#include "engine/kinds/grid/game/Pickups.h"
#include "engine/kinds/grid/game/RuleHost.h"
#include "engine/kinds/grid/game/combat/Combat.h"
#include "engine/kinds/grid/game/combat/Enemies.h"
#include "engine/kinds/grid/game/combat/Missiles.h"
#include "engine/kinds/grid/game/combat/Weapons.h"
#include "engine/kinds/grid/game/movement/Doors.h"
#include "engine/kinds/grid/game/movement/Lifts.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/PlayerMovement.h"
#include "engine/kinds/grid/game/movement/Sight.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"
#include "engine/kinds/grid/game/state/LevelEdits.h"
#include "engine/kinds/grid/game/state/Saving.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed slideSpeed = Fixed::from(1.3 / ticksPerSecond);
/// How often enemies look about and find their way afresh.
constexpr int rethinkTicks = 12;

/// Gives each counter its start, then what was carried here, then what the designer has chosen.
void equip(Tick& tick, const StartConditions& start) {
    GameState& game = tick.game;
    // A weapon's entry holds the key of its type, in which case does not matter.
    Properties loadout;
    for (const Properties::Entry& entry : start.loadout) {
        loadout.set(lowerCase(entry.first), entry.second);
    }
    Player& player = game.player;
    for (const logic::CounterSpec& spec : builtInCounters()) {
        setBuiltInCounter(tick, spec.name, game.rules.program().counter(spec.name)->start);
    }
    for (int weapon = 0; weapon < game.weaponCount(); ++weapon) {
        const Definition& type = *game.weapons()[weapon];
        if (loadout["weapon_" + type.key].flag(type.carried)) {
            player.arm(weapon);
        }
    }
    takeBelongings(tick, start.belongings);
    RuleHost host(tick);
    carryCounters(game.rules, host, start);
    setCounter(tick, "health", loadout["health"].integer(player.health));
    setCounter(tick, "ammo", loadout["ammo"].integer(player.ammo));
    for (const std::string_view key : keyCounters) {
        if (loadout[key].flag()) {
            setBuiltInCounter(tick, key, 1);
        }
    }
}

void updatePlayer(Tick& tick, const Input& input) {
    const Actions pressed{input.held.bits & ~tick.game.held.bits};
    tick.game.held = input.held;
    movePlayer(tick, input);
    applyFloorDamage(tick);
    collectItems(tick);
    const Definition* weapon = weaponInHand(tick.game);
    const bool hasSecondFire = weapon != nullptr && weapon->attackCount() > 1;
    if (pressed.has(Action::Use) || (pressed.has(Action::Secondary) && !hasSecondFire)) {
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
        if (phase == Phase::Idle && world.state(index).walks && !tick.cheats.frozenEnemies) {
            updateWalk(tick, index);
        }
        if (phase == Phase::Idle || phase == Phase::Dead) {
            continue;
        }
        if (world.entity(index).role() == Role::Door) {
            updateDoor(tick, index);
        } else if (world.entity(index).role() == Role::Lift) {
            updateLift(tick, index);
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
                            : playerStart(world, start.entrance);
    state_.player.position = spawn.position;
    state_.player.angle = spawn.angle;
    state_.random = {start.seed};
    state_.rules = {programOf(level, world.definitions(), assets), start.seed};
    std::vector<GameEvent> unheard;
    Tick tick{state_, unheard};
    equip(tick, start);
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
    updateMissiles(tick);
    RuleHost host(tick);
    logic::runRules(state_.rules, host, inputs.players[0].answer);
    refreshKeys(state_);
    if (state_.outcome != Outcome::Unfinished) {
        tick.play(state_.outcome == Outcome::Won ? stock::SoundId::Win : stock::SoundId::Lose);
    }
    std::erase_if(state_.effects,
                  [&](const Effect& effect) { return state_.now - effect.startedAt > Effect::longest; });
}

void GridGame::adopt(const Level& level, Assets& assets) {
    adoptLevel(state_, level, assets, cheats);
}

Soundscape GridGame::soundscape() const {
    constexpr float earshot = 22;
    constexpr float muffled = 0.45F;
    const World& world = state_.world;
    const FixedVec2 ear = state_.player.position;
    Soundscape heard{onFloor(world, ear), toWorld(rightOf(direction(state_.player.angle))), earshot,
                     state_.rules.state().music.value_or(world.settings()["music"].text())};
    for (const int index : world.entities().sounds()) {
        const PlacedEntity& source = world.entity(index);
        if (world.isLit(index) && !source.sound.empty() &&
            length(source.position - ear) < Fixed::fromInt(source.reach)) {
            const float volume = static_cast<float>(source.volume) / 100;
            heard.sources.push_back({source.sound, onFloor(world, source.position), static_cast<float>(source.reach),
                                     canShoot(world, source.position, ear) ? volume : volume * muffled});
        }
    }
    return heard;
}

Actor GridGame::player() const {
    return {toWorld(state_.player.position), toWorld(direction(state_.player.angle))};
}

std::vector<Actor> GridGame::enemies() const {
    return describeEnemies(state_);
}

Properties GridGame::counters() const {
    return countersOf(state_);
}

void GridGame::setCounter(const std::string& name, int value) {
    std::vector<GameEvent> unheard;
    Tick tick{state_, unheard};
    grid::setCounter(tick, name, value);
}

Properties GridGame::belongings() const {
    return belongingsOf(state_);
}

std::vector<Score> GridGame::scores() const {
    return scoresOf(state_);
}

bool GridGame::welcomeBack(const StartConditions& start) {
    std::vector<GameEvent> unheard;
    Tick tick{state_, unheard};
    state_.outcome = Outcome::Unfinished;
    state_.missiles.clear();
    takeBelongings(tick, start.belongings);
    RuleHost host(tick);
    carryCounters(state_.rules, host, start);
    const Spawn spawn = playerStart(state_.world, start.entrance);
    teleportPlayer(tick, spawn.position, spawn.angle);
    state_.rules.noticeStart();
    return true;
}

void GridGame::visitState(StateFields& fields) {
    visitGameState(fields, state_);
}

} // namespace diorama::grid
