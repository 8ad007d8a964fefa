#include "engine/kinds/tank/editor/checks/Verdict.h"

#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/editor/TankBot.h"
#include "engine/kinds/tank/game/Arrivals.h"
#include "engine/kinds/tank/game/Prospects.h"
#include "engine/play/GameHost.h"

namespace diorama::tank {
namespace {

using Severity = Problem::Severity;

/// Whether a player could bring a cannon along from any level of the game.
bool mayCarryCannon(Assets& assets) {
    const Value game = gameSources(assets).game;
    if (!game["carry"].flag() && game["counters"]["cannon"].isNull()) {
        return false;
    }
    return std::ranges::any_of(game["levels"].list(), [&](const Value& path) {
        const Asset<std::string> bytes =
            kindOfFile(path.text()) == &tankKind() ? assets.bytes(path.text()) : fail(Error());
        const Result<Level> level = bytes ? tankKind().textFormat()->read(**bytes) : fail(Error());
        return level && TankGame(*level, assets, {}).battle().prospects->offersCannon;
    });
}

class Judge {
public:
    Judge(const TankGame& game, Assets& assets, Progress& progress)
        : game_(game), battle_(game.battle()), prospects_(*battle_.prospects), assets_(assets), progress_(progress),
          best_(prospects_.atBest(battle_.obstacles)) {}

    std::vector<Problem> run() {
        checkReach();
        checkWaves();
        if (battle_.mission.task == Task::Rules && !mayRuleWin()) {
            add(Severity::Error, "unfinishable",
                Message::tr("Only a rule can win this mission, and none has “win” or “go”"));
        }
        if (std::ranges::count(problems_, Severity::Error, &Problem::severity) == 0 && !isPlainlyFinishable()) {
            tryWithBot();
        }
        return std::move(problems_);
    }

private:
    bool mayRuleWin() const { return prospects_.mayRuleWin(); }
    /// Removing the spawns or the tanks ends a mission to destroy them.
    bool mayEndEarly() const {
        return mayRuleWin() || (battle_.mission.task == Task::Destroy && prospects_.may("remove"));
    }
    FixedVec2 start() const { return battle_.sites.start.position; }

    void add(Severity severity, const char* code, Message message, const Site& site = {}) {
        problems_.push_back({severity, code, std::move(message),
                             site.id != noEntity ? tankSurface()->cellAt(inWorld(site.position)) : noCell, site.id});
    }

    /// Those of the sites that are proved to be out of reach. Any gap that a tank might fit counts as a way, and a
    /// level too vast to search proves nothing.
    std::vector<Site> outOfReach(std::vector<Site> sites, FixedVec2 from, bool hasCannon) const {
        constexpr int mostPlaces = 4'000'000;
        const auto keyOf = [](const Site& site) { return Navigator::packed(Navigator::placeOf(site.position)); };
        std::set<std::uint32_t> left;
        std::ranges::transform(sites, std::inserter(left, left.end()), keyOf);
        int seen = 0;
        const bool sawAll =
            Navigator(usualTankSize, hasCannon)
                .flood(best_, Navigator::placeOf(from), Navigator::Passage::Tight, [&](glm::ivec2 place) {
                    left.erase(Navigator::packed(place));
                    ++seen;
                    return !left.empty() && seen < mostPlaces && !progress_.cancelled();
                });
        std::erase_if(sites, [&](const Site& site) { return !sawAll || !left.contains(keyOf(site)); });
        return sites;
    }

    /// The sites of which the mission needs to reach one; none if it needs no such thing.
    std::span<const Site> needed() const {
        const Sites& sites = battle_.sites;
        switch (battle_.mission.task) {
        case Task::Destroy:
            return sites.enemySpawns;
        case Task::ReachGoal:
            return sites.goals;
        case Task::Versus:
            return {&*sites.secondStart, 1};
        default:
            return {};
        }
    }

    /// Whether a tank can come to its end with no player near: by a blast, a bomb or the gun of a third.
    bool hasOtherDangers(bool hasCannon) const {
        bool hasBlasts = false;
        best_.scenery().forEachIn(best_.arena(), [&](const Piece& piece) {
            const BlockType* type = piece.style->type;
            hasBlasts |= type != nullptr && (type->blastRadius.raw > 0 || !type->drops.empty());
        });
        std::vector<Site> bombs = battle_.sites.bonusSpawns;
        for (const Bonus& bonus : battle_.bonuses) {
            if (bonus.type->power == BonusType::Power::Bomb) {
                bombs.push_back({bonus.position});
            }
        }
        const bool isDuel = battle_.mission.task == Task::Versus;
        return hasBlasts || prospects_.may("spawn") || std::ranges::any_of(battle_.units, &Unit::isExtra) ||
               (isDuel ? !battle_.mission.waves.empty() || !game_.rules()->program().rules().empty()
                       : outOfReach(bombs, start(), hasCannon).size() < bombs.size());
    }

    /// Whether the mission waits for a tank that stays where a spawn puts it. A large one goes where it has room.
    bool needsSpawnedTanks() const {
        const std::vector<Wave>& waves = battle_.mission.waves;
        const auto typeOf = [&](const Wave& wave) { return battle_.types().tank(wave.type); };
        const auto isUsual = [&](const Wave& wave) {
            const TankType* type = typeOf(wave);
            return wave.at.empty() && (type == nullptr || (type->size == usualTankSize && type->side == Side::Enemy));
        };
        const auto isAwaited = [&](const Wave& wave) {
            return wave.count > 0 && (typeOf(wave) == nullptr || typeOf(wave)->isCounted());
        };
        return waves.empty() || (std::ranges::all_of(waves, isUsual) && std::ranges::any_of(waves, isAwaited));
    }

    bool isHopelessFrom(FixedVec2 from, bool hasCannon) const {
        const std::span<const Site> sites = needed();
        if (outOfReach({sites.begin(), sites.end()}, from, hasCannon).size() < sites.size()) {
            return false;
        }
        // Tanks across water can still be shot.
        constexpr std::size_t mostTried = 32;
        Navigator ways(usualTankSize, hasCannon);
        const auto isInRange = [&](const Site& site) { return canBeFought(best_, ways, site.position, from); };
        return battle_.mission.task == Task::ReachGoal ||
               (sites.size() <= mostTried && std::ranges::none_of(sites, isInRange));
    }

    bool isHopeless(bool hasCannon) const {
        const Task task = battle_.mission.task;
        const std::optional<Site>& second = battle_.sites.secondStart;
        const bool mayPartnerHelp = second && task != Task::Versus;
        return !needed().empty() && !mayEndEarly() && (task != Task::Destroy || needsSpawnedTanks()) &&
               (task == Task::ReachGoal || !hasOtherDangers(hasCannon)) && isHopelessFrom(start(), hasCannon) &&
               (!mayPartnerHelp || isHopelessFrom(second->position, hasCannon));
    }

    void checkReach() {
        if (prospects_.may("teleport")) {
            return;
        }
        const Sites& sites = battle_.sites;
        std::vector<Site> all = sites.enemySpawns;
        all.insert(all.end(), sites.bonusSpawns.begin(), sites.bonusSpawns.end());
        all.insert(all.end(), sites.goals.begin(), sites.goals.end());
        all.insert(all.end(), sites.secondStart ? 1 : 0, sites.secondStart.value_or(Site()));
        std::erase_if(all, [](const Site& site) { return site.id == noEntity; });
        const std::vector<Site> lost = outOfReach(all, start(), prospects_.offersCannon);
        const bool isFatal =
            !lost.empty() && isHopeless(prospects_.offersCannon) && (!mayCarryCannon(assets_) || isHopeless(true));
        for (const Site& site : lost) {
            const bool isCause = isFatal && std::ranges::count(needed(), site.id, &Site::id) > 0;
            add(isCause ? Severity::Error : Severity::Warning, isCause ? "unfinishable" : "unreachable",
                Message::tr("The player cannot reach this %1 point, even by shooting through brick")
                    .arg(choiceOf(best_.scenery().markers().at(site.id).role).key),
                site);
        }
    }

    bool mayBeSet(const std::string& counter) const {
        const logic::CounterSpec* spec = game_.rules()->program().counter(counter);
        return prospects_.changedCounters.contains(counter) || (spec != nullptr && spec->isDeclared);
    }

    void checkWaves() {
        for (const Wave& wave : battle_.mission.waves) {
            if (wave.count > 0 && !wave.after.empty() && !mayBeSet(wave.after)) {
                const bool isFatal = battle_.mission.task == Task::Destroy && !mayEndEarly();
                add(isFatal ? Severity::Error : Severity::Warning, isFatal ? "unfinishable" : "unchanged-counter",
                    Message::tr("A wave waits for the counter “%1”, but nothing changes it").arg(wave.after));
            }
        }
    }

    /// With no rules to interfere, an open way is proof enough.
    bool isPlainlyFinishable() const {
        const auto isReached = [&](const Site& site) {
            return battle_.navigator()
                .findRoute(battle_.obstacles, {start(), Heading::North, site.position, 1, 4'000'000})
                .arrives;
        };
        const std::span<const Site> sites = needed();
        return game_.rules()->program().rules().empty() &&
               std::ranges::all_of(battle_.mission.waves, [](const Wave& wave) { return wave.after.empty(); }) &&
               (sites.empty() || std::ranges::any_of(sites.first(std::min<std::size_t>(sites.size(), 8)), isReached));
    }

    void tryWithBot() {
        constexpr int mostTicks = 5 * 60 * ticksPerSecond;
        constexpr int longestLull = 2 * 60 * ticksPerSecond;
        TankGame trial = game_;
        trial.cheats.invulnerable = true;
        const std::unique_ptr<Bot> bot = createTankBot(0);
        const Battle& battle = trial.battle();
        int lastKillAt = 0;
        for (Events events; trial.outcome() == Outcome::Unfinished && battle.tick < mostTicks && !bot->hasGivenUp();
             events.clear()) {
            if (progress_.cancelled()) {
                return;
            }
            const int destroyed = battle.destroyed;
            trial.tick(bot->next(trial), events);
            lastKillAt = battle.destroyed > destroyed || battle.ticksPaused > 0 ? battle.tick : lastKillAt;
        }
        // A long mission is only a matter of time.
        const bool isUnderWay = trial.outcome() == Outcome::Unfinished && !bot->hasGivenUp() &&
                                (battle.mission.task == Task::Defend ||
                                 (battle.mission.task == Task::Destroy && battle.tick - lastKillAt < longestLull));
        if (trial.outcome() != Outcome::Won && !isUnderWay) {
            const int seconds = battle.tick / ticksPerSecond;
            add(Severity::Warning, "unproven",
                (trial.outcome() == Outcome::Lost
                     ? Message::tr("The bot loses after %1 s, even though nothing can hurt it")
                     : Message::tr("The bot finds no way to finish in %1 s, even though nothing can hurt it"))
                    .arg(seconds));
            problems_.back().cell = tankSurface()->cellAt(trial.player().position);
        }
    }

    const TankGame& game_;
    const Battle& battle_;
    const Prospects& prospects_;
    Assets& assets_;
    Progress& progress_;
    Obstacles best_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> checkFinishing(const TankGame& game, Assets& assets, Progress& progress) {
    return Judge(game, assets, progress).run();
}

} // namespace diorama::tank
