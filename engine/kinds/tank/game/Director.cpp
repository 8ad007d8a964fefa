#include "engine/kinds/tank/game/Director.h"

#include "engine/kinds/tank/game/Arrivals.h"
#include "engine/kinds/tank/game/Bonuses.h"
#include "engine/kinds/tank/game/Prospects.h"

namespace diorama::tank {
namespace {

void dropSpoils(Battle& battle, Events& events) {
    for (const auto& [key, position] : battle.spoils) {
        if (const BonusType* bonus = key == anyType ? drawBonus(battle) : battle.types().bonus(key)) {
            placeBonus(battle, *bonus, position, events);
        } else if (const TankType* tank = battle.types().tank(key)) {
            spawnTank(battle, *tank, {position, Heading::South}, events);
        }
    }
    battle.spoils.clear();
}

void respawnPlayers(Battle& battle, Events& events) {
    for (int number = 0; number < battle.playerCount(); ++number) {
        Player& player = battle.players[number];
        if (battle.tankOf(number)->isAlive() || player.lives == 0) {
            continue;
        }
        --player.ticksToRespawn;
        if (player.ticksToRespawn <= 0) {
            deployPlayer(battle, number, startOf(battle, number));
            report(events, SoundId::Spawn, Effect::Arrival, battle.tankOf(number)->position);
        }
    }
}

/// From the tick alone, so that the weather has no say in the battle. Thunder follows its flash.
void storm(const Battle& battle, Events& events) {
    constexpr int period = 7 * ticksPerSecond;
    const int flash = 60 + static_cast<int>(scramble(battle.tick / period) % (period / 2));
    if (battle.tick % period == flash) {
        report(events, SoundId::None, Effect::Lightning, battle.player().position);
    } else if (battle.tick % period == flash + 20) {
        events.push_back({pathOf(SoundId::Thunder)});
    }
}

bool areAllDestroyed(const Battle& battle) {
    const bool isQuiet = tanksToCome(battle) == 0 && battle.enemiesInPlay() == 0;
    if (!battle.mission.waves.empty()) {
        return isQuiet;
    }
    // Once rules have removed every spawn, only they could bring the tanks that are lacking.
    return battle.destroyed >= battle.mission.tanksToDestroy || (isQuiet && !battle.prospects->may("spawn"));
}

bool isGoalReached(const Battle& battle) {
    for (const Site& goal : battle.sites.goals) {
        for (const Unit& unit : battle.units) {
            if (unit.player != nobody && unit.isAlive() &&
                unit.body().overlaps(Box::around(goal.position, Fixed::from(0.5)))) {
                return true;
            }
        }
    }
    return false;
}

Outcome outcomeOf(const Battle& battle) {
    const Mission& mission = battle.mission;
    const bool isFirstOut = battle.players[0].lives == 0;
    const bool isSecondOut = battle.playerCount() == 1 || battle.players[1].lives == 0;
    if (battle.base() != nullptr && !battle.base()->isAlive()) {
        return Outcome::Lost;
    }
    if (mission.task == Task::Versus && (isFirstOut || isSecondOut)) {
        // Between two people, one of them has won.
        return isFirstOut && !battle.players[1].hasJoined ? Outcome::Lost : Outcome::Won;
    }
    if (isFirstOut && isSecondOut) {
        return Outcome::Lost;
    }
    return !battle.isMissionOver && isMissionDone(battle) ? Outcome::Won : Outcome::Unfinished;
}

} // namespace

bool isMissionDone(const Battle& battle) {
    const Mission& mission = battle.mission;
    return (mission.task == Task::Destroy && areAllDestroyed(battle)) ||
           (mission.task == Task::Defend && battle.tick >= mission.ticksToDefend) ||
           (mission.task == Task::ReachGoal && isGoalReached(battle));
}

Site startOf(const Battle& battle, int player) {
    if (player == 1 && battle.sites.secondStart) {
        return *battle.sites.secondStart;
    }
    const Site& start = battle.sites.start;
    return player == 0 ? start : Site{start.position, start.heading};
}

void deployPlayer(Battle& battle, int player, const Site& site) {
    Unit* old = battle.tankOf(player);
    const FixedVec2 place = battle.vacancyNear(site.position, usualTankSize, old).value_or(site.position);
    Unit& tank = old != nullptr ? *old : battle.units.emplace_back();
    tank = Unit::at(battle.types().player(), place, site.heading, site.id);
    tank.player = player;
    tank.ticksShielded = 3 * ticksPerSecond;
    tank.isOnTeleport = true;
}

void deployPlaced(Battle& battle, const Marker& marker, EntityId line) {
    const TankType* tank = battle.types().tank(marker.type);
    const BonusType* bonus = battle.types().bonus(marker.type);
    if (tank != nullptr && battle.units.size() < Battle::mostInPlay) {
        const auto room = tank->drives() ? battle.vacancyNear(marker.position, tank->size) : std::nullopt;
        Unit& unit = battle.units.emplace_back(Unit::at(*tank, room.value_or(marker.position), marker.heading, line));
        unit.age = Unit::arrivalTicks;
        unit.name = marker.name;
    } else if (bonus != nullptr && battle.bonuses.size() < Battle::mostInPlay) {
        battle.bonuses.push_back({bonus, marker.position, 0, line, marker.name});
    }
}

void direct(Battle& battle, const Cheats& cheats, Events& events) {
    updateBonuses(battle, events);
    std::erase_if(battle.units, [](const Unit& unit) { return unit.isExtra() && !unit.isAlive(); });
    dropSpoils(battle, events);
    if (!cheats.frozenEnemies) {
        bringTanks(battle, events);
    }
    respawnPlayers(battle, events);
    if (battle.mission.weather == Weather::Thunderstorm) {
        storm(battle, events);
    }
}

void judge(Battle& battle, Events& events) {
    battle.lastPlaces.clear();
    if (battle.outcome == Outcome::Unfinished) {
        battle.outcome = outcomeOf(battle);
    }
    if (battle.outcome != Outcome::Unfinished) {
        events.push_back({pathOf(battle.outcome == Outcome::Won ? SoundId::Win : SoundId::Lose)});
    }
}

} // namespace diorama::tank
