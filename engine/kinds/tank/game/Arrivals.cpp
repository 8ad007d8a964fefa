#include "engine/kinds/tank/game/Arrivals.h"

#include "engine/kinds/tank/game/Prospects.h"

namespace diorama::tank {
namespace {

/// Tougher types grow likelier as the battle goes on.
const TankType& drawEnemy(const Battle& battle, int arrivals, Random& random) {
    const int stage = std::min(12, (battle.mission.difficulty * std::min(arrivals, 200)).floor());
    const auto shareOf = [&](const TankType& type) { return type.early * (12 - stage) + type.late * stage; };
    int total = 0;
    for (const TankType& type : battle.types().tanks()) {
        total += shareOf(type);
    }
    int roll = random.below(total);
    for (const TankType& type : battle.types().tanks()) {
        roll -= shareOf(type);
        if (roll < 0) {
            return type;
        }
    }
    return *battle.types().tank("grunt");
}

bool waitsForTanks(const Battle& battle) {
    return battle.mission.task == Task::Destroy || !battle.mission.waves.empty();
}

bool isInGame(const Battle& battle, const Unit& unit) {
    return unit.player != nobody && battle.players[unit.player].lives > 0;
}

bool isInReach(const Battle& battle, const Obstacles& obstacles, Navigator& ways, FixedVec2 place) {
    return std::any_of(battle.units.begin(), battle.units.end(), [&](const Unit& unit) {
        return isInGame(battle, unit) && canBeFought(obstacles, ways, place, unit.position);
    });
}

/// The spawn whose turn it is, or the next that is not cut off from the players; null if all are.
const Site* spawnInReach(const Battle& battle) {
    const std::vector<Site>& spawns = battle.sites.enemySpawns;
    constexpr std::size_t mostTried = 32;
    const std::size_t first = &siteInTurn(battle, spawns, battle.tick + battle.arrivals) - spawns.data();
    for (std::size_t tried = 0; tried < std::min(spawns.size(), mostTried); ++tried) {
        const Site& site = spawns[(first + tried) % spawns.size()];
        if (isInReach(battle, battle.obstacles, battle.navigator(), site.position)) {
            return &site;
        }
    }
    return nullptr;
}

Site siteFor(const Battle& battle, const Wave* wave) {
    std::vector<Site> named;
    for (const std::vector<Site>* sites : {&battle.sites.enemySpawns, &battle.sites.markers}) {
        for (std::size_t at = 0; wave != nullptr && !wave->at.empty() && at < sites->size(); ++at) {
            if ((*sites)[at].name == wave->at) {
                named.push_back((*sites)[at]);
            }
        }
    }
    if (!named.empty()) {
        return siteInTurn(battle, named, battle.arrivals);
    }
    const Site* inReach = waitsForTanks(battle) ? spawnInReach(battle) : nullptr;
    return inReach != nullptr ? *inReach : siteInTurn(battle, battle.sites.enemySpawns, battle.tick + battle.arrivals);
}

/// Counts down to a wave's beginning, and returns whether it has begun.
bool advanceTo(Battle& battle, const Wave& wave) {
    const auto number = static_cast<int>(&wave - battle.mission.waves.data()) + 1;
    if (battle.wavesBegun >= number) {
        return true;
    }
    const bool isHeld =
        (wave.waitsForClear && battle.enemiesInPlay() > 0) || (!wave.after.empty() && !battle.isWaveCalled);
    battle.ticksPaused = isHeld ? 0 : battle.ticksPaused + 1;
    if (battle.ticksPaused <= wave.pause) {
        battle.ticksToArrival = std::min(battle.ticksToArrival, ticksPerSecond / 2);
        return false;
    }
    battle.wavesBegun = number;
    battle.ticksPaused = 0;
    return true;
}

int mostAtOnce(const Battle& battle) {
    const Mission& mission = battle.mission;
    const int usual = std::min(10, (mission.difficulty * 2 + Fixed::from(2.25)).floor());
    return mission.tanksAtOnce > 0 ? mission.tanksAtOnce : usual + battle.playerCount() - 1;
}

void bringNext(Battle& battle, Events& events) {
    const Arrival next = upcoming(battle);
    if (battle.sites.enemySpawns.empty() || (waitsForTanks(battle) && tanksToCome(battle) == 0) ||
        (next.wave != nullptr && !advanceTo(battle, *next.wave)) || battle.enemiesInPlay() >= mostAtOnce(battle)) {
        return;
    }
    --battle.ticksToArrival;
    if (battle.ticksToArrival > 0) {
        return;
    }
    const Site site = siteFor(battle, next.wave);
    // A player who camps on a point gets tanks from the others, if there are any.
    const bool isWatched = std::any_of(battle.units.begin(), battle.units.end(), [&](const Unit& unit) {
        return unit.player != nobody && distance(site.position, unit.position) < Fixed::fromInt(14);
    });
    const bool isOverdue = battle.ticksToArrival <= -ticksPerSecond;
    const bool isTaken = battle.isOccupied(Box::around(site.position, tankHalf));
    if ((isWatched && !isOverdue) || (isTaken && (!isOverdue || next.wave == nullptr))) {
        return;
    }
    const TankType& type = next.type != nullptr ? *next.type : drawEnemy(battle, battle.arrivals, battle.random);
    Unit* tank = isTaken || type.size > usualTankSize ? spawnTank(battle, type, site, events) : nullptr;
    // With no room anywhere it comes all the same, since a tank can drive out of a wall.
    if (tank == nullptr && battle.units.size() < Battle::mostInPlay) {
        tank = &battle.units.emplace_back(Unit::at(type, site.position, site.heading, site.id));
        report(events, SoundId::Spawn, Effect::Arrival, site.position);
    }
    if (tank == nullptr) {
        return;
    }
    tank->name = next.wave != nullptr ? next.wave->name : arrivalsName;
    tank->carries = next.carriesBonus ? next.wave->bonus : "";
    ++battle.arrivals;
    const bool isBrisk = battle.arrivals < 3 || next.wave != nullptr;
    battle.ticksToArrival =
        battle.scaledByDifficulty((isBrisk ? 1 : 3) * ticksPerSecond) + battle.random.below(ticksPerSecond / 2);
}

/// Whether a player may still come by a cannon, while the tanks that only a cannon reaches stay where they are.
bool mayGetCannon(const Battle& battle, const Obstacles& atBest, Navigator& ways) {
    constexpr int mostPlacesSearched = 40'000;
    const Wave* next = upcoming(battle).wave;
    const bool isHeld =
        next != nullptr && next->waitsForClear && next - battle.mission.waves.data() >= battle.wavesBegun;
    bool may = battle.prospects->offersCannonAnyTime ||
               (tanksToCome(battle) > 0 && !isHeld && battle.enemiesInPlay() < mostAtOnce(battle));
    for (const Unit& unit : battle.units) {
        const bool mayLeadOn = unit.type->isCounted() || (unit.isEnemy() && !unit.type->drops.empty());
        may = may || (mayLeadOn && isInReach(battle, atBest, ways, unit.position));
        for (const Bonus& bonus : battle.bonuses) {
            if (!may && isInGame(battle, unit) && givesCannon(bonus.type)) {
                const Route way =
                    ways.findRoute(atBest, {unit.position, Heading::North, bonus.position, 1, mostPlacesSearched});
                may = way.arrives || !way.exhaustive;
            }
        }
    }
    return may;
}

/// Whether no gate that opens and no gun that can still be found could bring it within a player's reach.
bool isShutIn(const Battle& battle, const Unit& tank) {
    const Prospects& prospects = *battle.prospects;
    if (prospects.may("teleport") || isInReach(battle, battle.obstacles, battle.navigator(), tank.position)) {
        return false;
    }
    const Obstacles atBest = prospects.atBest(battle.obstacles);
    Navigator ways(usualTankSize, std::any_of(battle.units.begin(), battle.units.end(), [&](const Unit& unit) {
                       return isInGame(battle, unit) && battle.gunOf(unit).isCannon;
                   }));
    Navigator throughSteel(usualTankSize, true);
    return !isInReach(battle, atBest, ways, tank.position) &&
           !(prospects.offersCannon && isInReach(battle, atBest, throughSteel, tank.position) &&
             mayGetCannon(battle, atBest, ways));
}

void bringOutShutIn(Battle& battle, Events& events) {
    constexpr int period = 10 * ticksPerSecond;
    for (Unit& tank : battle.units) {
        const bool isDue = tank.type->isCounted() && tank.age % period == 2 * ticksPerSecond;
        const Site* spawn = isDue && isShutIn(battle, tank) ? spawnInReach(battle) : nullptr;
        if (const auto place = spawn != nullptr ? battle.vacancyNear(spawn->position, tank.type->size) : std::nullopt) {
            report(events, SoundId::None, Effect::Arrival, tank.position);
            tank.putAt(*place);
            report(events, SoundId::Spawn, Effect::Arrival, tank.position);
        }
    }
}

} // namespace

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

int tanksToCome(const Battle& battle) {
    const Mission& mission = battle.mission;
    if (!waitsForTanks(battle) || battle.sites.enemySpawns.empty()) {
        return 0;
    }
    int count =
        mission.waves.empty() ? mission.tanksToDestroy - battle.destroyed - battle.enemiesInPlay() : -battle.arrivals;
    for (const Wave& wave : mission.waves) {
        count += wave.count;
    }
    return std::max(0, count);
}

Arrival upcoming(const Battle& battle, int skipped) {
    Arrival arrival;
    const int number = battle.arrivals + skipped;
    int place = number;
    for (const Wave& wave : battle.mission.waves) {
        if (place < wave.count) {
            arrival = {battle.types().tank(wave.type), &wave, !wave.bonus.empty() && place + 1 == wave.carrier};
            break;
        }
        place -= wave.count;
    }
    // A draw that depends on nothing but the seed can be foretold.
    if (arrival.type == nullptr && (arrival.wave != nullptr || battle.prospects->countsTypes)) {
        Random own{Hasher().add(battle.seed, number).value()};
        arrival.type = &drawEnemy(battle, number, own);
    }
    return arrival;
}

Unit* spawnTank(Battle& battle, const TankType& type, const Site& site, Events& events) {
    const auto place =
        battle.units.size() < Battle::mostInPlay ? battle.vacancyNear(site.position, type.size) : std::nullopt;
    if (!place) {
        return nullptr;
    }
    report(events, SoundId::Spawn, Effect::Arrival, *place);
    return &battle.units.emplace_back(Unit::at(type, *place, site.heading, site.id));
}

void bringTanks(Battle& battle, Events& events) {
    bringNext(battle, events);
    if (waitsForTanks(battle) && !battle.sites.enemySpawns.empty()) {
        bringOutShutIn(battle, events);
    }
}

} // namespace diorama::tank
