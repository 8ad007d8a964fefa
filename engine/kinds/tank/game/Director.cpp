#include "engine/kinds/tank/game/Director.h"

#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

/// One of the few sites nearest to the player, so that a huge level is as busy as a small one.
const Site& siteInTurn(const Battle& battle, const std::vector<Site>& sites, int turn) {
    constexpr std::size_t fewest = 6;
    if (sites.size() <= fewest) {
        return sites[turn % sites.size()];
    }
    std::vector<std::pair<int, std::size_t>> byDistance;
    byDistance.reserve(sites.size());
    for (const Site& site : sites) {
        byDistance.emplace_back(distance(site.position, battle.player().position).raw, byDistance.size());
    }
    const auto chosen = byDistance.begin() + static_cast<std::ptrdiff_t>(turn % fewest);
    std::nth_element(byDistance.begin(), chosen, byDistance.end());
    return sites[chosen->second];
}

/// Tougher types grow likelier as the battle goes on.
UnitType pickEnemy(Battle& battle) {
    const int stage = std::min(12, (battle.mission.difficulty * std::min(battle.arrivals, 200)).floor());
    const auto shareOf = [&](UnitType type) {
        const Brain& brain = *archetypeOf(type).brain;
        return brain.early * (12 - stage) + brain.late * stage;
    };
    int total = 0;
    for (const UnitType type : enemyTypes) {
        total += shareOf(type);
    }
    int roll = battle.random.below(total);
    for (const UnitType type : enemyTypes) {
        roll -= shareOf(type);
        if (roll < 0) {
            return type;
        }
    }
    return enemyTypes.back();
}

int enemiesInPlay(const Battle& battle) {
    return static_cast<int>(
        std::count_if(battle.units.begin(), battle.units.end(), [](const Unit& unit) { return unit.isEnemy(); }));
}

void spawnEnemies(Battle& battle, Events& events) {
    const int alive = enemiesInPlay(battle);
    const int most = std::min(10, (battle.mission.difficulty * 2 + Fixed::from(2.25)).floor());
    const bool allCame =
        battle.mission.task == Task::Destroy && battle.destroyed() + alive >= battle.mission.tanksToDestroy;
    if (alive >= most || allCame || battle.sites.enemySpawns.empty()) {
        return;
    }
    --battle.ticksToArrival;
    if (battle.ticksToArrival > 0) {
        return;
    }
    const Site& site = siteInTurn(battle, battle.sites.enemySpawns, battle.tick + battle.arrivals);
    // A player who camps on a point gets tanks from the others, if there are any.
    const bool isWatched = distance(site.position, battle.player().position) < Fixed::fromInt(14) &&
                           battle.ticksToArrival > -ticksPerSecond;
    if (isWatched || battle.isOccupied(Box::around(site.position, tankHalf))) {
        return;
    }
    battle.units.push_back(Unit::at(pickEnemy(battle), site.position, site.heading, site.id));
    ++battle.arrivals;
    battle.ticksToArrival = battle.scaledByDifficulty(battle.arrivals < 3 ? ticksPerSecond : 3 * ticksPerSecond) +
                            battle.random.below(ticksPerSecond / 2);
    report(events, SoundId::Spawn, Effect::Arrival, site.position);
}

void takeBonus(Battle& battle, Bonus::Type type, Events& events) {
    constexpr int duration = 9 * ticksPerSecond;
    battle.score += 500;
    battle.player().health = battle.player().archetype().health;
    switch (type) {
    case Bonus::Type::Star:
        battle.stars = std::min(battle.stars + 1, Battle::mostStars);
        break;
    case Bonus::Type::Shield:
        battle.player().ticksShielded = duration;
        break;
    case Bonus::Type::Clock:
        battle.ticksFrozen = duration;
        break;
    case Bonus::Type::Bomb:
        for (Unit& unit : battle.units) {
            if (unit.isEnemy() && unit.isAlive() && !unit.isArriving()) {
                hurt(battle, unit, unit.health, events);
            }
        }
        break;
    case Bonus::Type::Life:
        battle.lives = std::min(battle.lives + 1, Battle::mostLives);
        break;
    }
}

void spawnBonus(Battle& battle, Events& events) {
    if (battle.sites.bonusSpawns.empty()) {
        return;
    }
    ++battle.ticksWithoutBonus;
    if (battle.ticksWithoutBonus > 10 * ticksPerSecond) {
        const Site& site = siteInTurn(battle, battle.sites.bonusSpawns, battle.random.below(60));
        placeBonus(battle, static_cast<Bonus::Type>(battle.random.below(Bonus::typeCount)), site.position, events);
    }
}

void endBonus(Battle& battle, std::string_view event) {
    battle.happenings.push_back({event, Happening::Subject::Spawned, battle.bonus->id});
    battle.lastPlaces.emplace_back(battle.bonus->id, battle.bonus->position);
    battle.bonus.reset();
}

void updateBonus(Battle& battle, Events& events) {
    if (!battle.bonus) {
        spawnBonus(battle, events);
        return;
    }
    const Unit& player = battle.player();
    if (player.isAlive() && player.body().overlaps(Box::around(battle.bonus->position, Fixed::fromInt(1)))) {
        report(events, SoundId::BonusTake, Effect::Glitter, battle.bonus->position, 2);
        takeBonus(battle, battle.bonus->type, events);
        endBonus(battle, "taken");
        return;
    }
    --battle.bonus->ticksLeft;
    if (battle.bonus->ticksLeft == 0) {
        endBonus(battle, {});
    }
}

void respawnPlayer(Battle& battle, Events& events) {
    --battle.ticksToRespawn;
    if (battle.ticksToRespawn <= 0) {
        battle.player() = freshPlayer(battle, battle.sites.start);
        report(events, SoundId::Spawn, Effect::Arrival, battle.player().position);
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

Outcome outcomeOf(const Battle& battle) {
    if (battle.lives == 0 || (battle.base() != nullptr && !battle.base()->isAlive())) {
        return Outcome::Lost;
    }
    const auto isReached = [&](const Site& goal) {
        return battle.player().isAlive() &&
               battle.player().body().overlaps(Box::around(goal.position, Fixed::from(0.5)));
    };
    const Mission& mission = battle.mission;
    const std::vector<Site>& goals = battle.sites.goals;
    const bool won = (mission.task == Task::Destroy && battle.destroyed() >= mission.tanksToDestroy) ||
                     (mission.task == Task::Defend && battle.tick >= mission.ticksToDefend) ||
                     (mission.task == Task::ReachGoal && std::any_of(goals.begin(), goals.end(), isReached));
    return won ? Outcome::Won : Outcome::Unfinished;
}

/// The nearest place to `from` that a tank can drive to, and that no other stands on.
std::optional<FixedVec2> nearestVacancy(const Battle& battle, FixedVec2 from, const Unit* self = nullptr) {
    std::optional<FixedVec2> found;
    const auto take = [&](FixedVec2 point) {
        if (battle.obstacles.fitsTank(point) && !battle.isOccupied(Box::around(point, tankHalf), self)) {
            found = point;
        }
        return found.has_value();
    };
    if (!take(from)) {
        battle.navigator.flood(battle.obstacles, Navigator::placeOf(from), Navigator::Passage::Open,
                               [&](glm::ivec2 place) { return !take(Navigator::pointOf(place)); });
    }
    return found;
}

} // namespace

int tanksToCome(const Battle& battle) {
    if (battle.mission.task != Task::Destroy || battle.sites.enemySpawns.empty()) {
        return 0;
    }
    return std::max(0, battle.mission.tanksToDestroy - battle.destroyed() - enemiesInPlay(battle));
}

void placeBonus(Battle& battle, Bonus::Type type, FixedVec2 position, Events& events) {
    battle.bonus = {type, position, 15 * ticksPerSecond};
    battle.ticksWithoutBonus = 0;
    report(events, SoundId::BonusAppear, Effect::Glitter, position);
}

std::optional<FixedVec2> vacancyNear(const Battle& battle, FixedVec2 point, const Unit* self) {
    const std::optional<FixedVec2> room = battle.navigator.nearestRoom(battle.obstacles, point);
    return room ? nearestVacancy(battle, *room, self) : std::nullopt;
}

Unit freshPlayer(const Battle& battle, const Site& site) {
    const FixedVec2 room = battle.navigator.nearestRoom(battle.obstacles, site.position).value_or(site.position);
    Unit player = Unit::at(UnitType::Player, nearestVacancy(battle, room).value_or(room), site.heading, site.id);
    player.ticksShielded = 3 * ticksPerSecond;
    return player;
}

void direct(Battle& battle, const Cheats& cheats, Events& events) {
    updateBonus(battle, events);
    std::erase_if(battle.units, [](const Unit& unit) { return unit.isEnemy() && !unit.isAlive(); });
    if (!cheats.frozenEnemies) {
        spawnEnemies(battle, events);
    }
    if (!battle.player().isAlive() && battle.lives > 0) {
        respawnPlayer(battle, events);
    }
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
