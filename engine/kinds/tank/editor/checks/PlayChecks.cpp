#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/editor/checks/MapChecks.h"
#include "engine/kinds/tank/game/Landmarks.h"
#include "engine/kinds/tank/game/Navigator.h"
#include "engine/kinds/tank/game/Sites.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "engine/logic/Program.h"

#include <set>

namespace diorama::tank {
namespace {

using Severity = Problem::Severity;

/// What a level's rules might do, were each of them to run.
struct RulePowers {
    RulePowers(const Level& level, Assets& assets) {
        const auto program = tankKind().program(level, assets);
        for (const auto& entry : program->rules()) {
            if (const Result<logic::Rule>& rule = entry->parsed.rule) {
                for (const auto* actions : {&rule->actions, &rule->otherwise}) {
                    std::ranges::for_each(*actions, [&](const logic::Action& action) { add(action, *rule); });
                }
            }
        }
    }

    void add(const logic::Action& action, const logic::Rule& rule) {
        const std::string_view word = action.spec->word;
        words.insert(word);
        if (word == "open" || word == "fire" || word == "remove") {
            const logic::Name& name = action.arguments[0].name;
            cleared.insert(name.type == logic::Name::Type::Self ? rule.subject.text : name.text);
        }
    }

    /// Of their actions.
    std::set<std::string_view> words;
    /// The names of the objects that they take out of the way.
    std::set<std::string> cleared;
};

class PlayChecker {
public:
    PlayChecker(const Level& level, Assets& assets, Progress& progress)
        : progress_(progress), task_(Mission::of(level.settings).task), powers_(level, assets) {
        obstacles_.follow(level, assets);
        sites_ = Sites::find(obstacles_, task_);
        const Landmarks landmarks = powers_.cleared.empty() ? Landmarks() : Landmarks(level, assets, {});
        for (const auto& [id, landmark] : landmarks.all()) {
            obstacles_.setAway(landmark.line, landmark.footprint.bounds, powers_.cleared.contains(landmark.name));
        }
    }

    std::vector<Problem> run() {
        checkPresent({&sites_.start, 1}, Role::PlayerStart, "no-start");
        if (sites_.base) {
            checkPresent({&*sites_.base, 1}, Role::Base, "no-base");
        }
        checkPresent(sites_.enemySpawns, Role::EnemySpawn, "no-spawn");
        checkPresent(sites_.goals, Role::Goal, "no-goal");
        checkSpares();
        checkRoom(sites_.start);
        for (const std::vector<Site>* list : {&sites_.enemySpawns, &sites_.bonusSpawns, &sites_.goals}) {
            std::for_each(list->begin(), list->end(), [&](const Site& site) { checkRoom(site); });
        }
        if (!powers_.words.contains("teleport")) {
            checkReach();
        }
        return problems_.take();
    }

private:
    const Marker& markerOf(const Site& site) const { return obstacles_.scenery().markers().at(site.id); }

    void add(Severity severity, std::string code, Message message, const Site& site, Message fixLabel = {},
             std::function<void(Level&)> fix = {}) {
        const Cell cell = tankSurface()->cellAt(inWorld(site.id == noEntity ? site.position : markerOf(site).position));
        problems_.add(
            {severity, std::move(code), std::move(message), cell, site.id, 0, 0, std::move(fixLabel), std::move(fix)});
    }

    void checkPresent(std::span<const Site> sites, Role role, const char* code) {
        if (sites.empty() || sites.front().id != noEntity) {
            return;
        }
        const auto fix = [role, supplied = std::vector(sites.begin(), sites.end())](Level& level) {
            for (const Site& site : supplied) {
                Entity point = makePoint(role, inWorld(site.position));
                point.properties.set("ry", 90 * static_cast<int>(site.heading));
                level.entities.put(std::move(point));
            }
        };
        add(Severity::Warning, code,
            Message::tr("There is no %1 point, so the game supplies one").arg(choiceOf(role).key), sites.front(),
            Message::tr("Add it"), fix);
    }

    void checkSpares() {
        for (const auto& [id, marker] : obstacles_.scenery().markers()) {
            if ((marker.role == Role::PlayerStart && id != sites_.start.id) ||
                (marker.role == Role::Base && id != sites_.base->id)) {
                add(Severity::Warning, "duplicate",
                    Message::tr("Only one %1 point counts, and it is not this one").arg(choiceOf(marker.role).key),
                    {{}, {}, id}, Message::tr("Delete"), [spare = id](Level& level) { level.entities.erase(spare); });
            }
        }
    }

    void checkRoom(const Site& site) {
        if (!site.blocked || site.id == noEntity) {
            return;
        }
        const auto fix = [site](Level& level) {
            if (const Entity* found = level.entities.find(site.id)) {
                Entity moved = *found;
                moved.position = {site.position.x.toDouble(), moved.position.y, site.position.y.toDouble()};
                level.entities.put(std::move(moved));
            }
        };
        add(Severity::Warning, &site == &sites_.start ? "blocked-start" : "blocked-spawn",
            Message::tr("A tank does not fit here, so the game uses the nearest free place"), site,
            Message::tr("Move it there"), fix);
    }

    /// Those of the sites that are proved to be out of reach. Any gap that a tank might fit counts as a way, and a
    /// level too vast to search proves nothing.
    std::vector<Site> outOfReach(std::vector<Site> sites, Navigator::Mover mover) {
        constexpr int mostPlaces = 4'000'000;
        std::set<std::pair<int, int>> left;
        const auto keyOf = [](glm::ivec2 place) { return std::pair(place.x, place.y); };
        for (const Site& site : sites) {
            left.insert(keyOf(Navigator::placeOf(site.position)));
        }
        int seen = 0;
        const bool sawAll = Navigator(mover).flood(
            obstacles_, Navigator::placeOf(sites_.start.position), Navigator::Passage::Tight, [&](glm::ivec2 place) {
                left.erase(keyOf(place));
                ++seen;
                return !left.empty() && seen < mostPlaces && !progress_.cancelled();
            });
        std::erase_if(sites, [&](const Site& site) {
            return !sawAll || !left.contains(keyOf(Navigator::placeOf(site.position)));
        });
        return sites;
    }

    void checkReach() {
        std::vector<Site> all = sites_.enemySpawns;
        all.insert(all.end(), sites_.bonusSpawns.begin(), sites_.bonusSpawns.end());
        all.insert(all.end(), sites_.goals.begin(), sites_.goals.end());
        std::erase_if(all, [](const Site& site) { return site.id == noEntity; });
        const std::vector<Site> lost = outOfReach(all, Navigator::Mover::Tank);
        const auto areAllLost = [&](Role role, const std::vector<Site>& sites) {
            return std::ranges::count(lost, role, [&](auto& site) { return markerOf(site).role; }) == std::ssize(sites);
        };
        // Tanks across water can still be shot.
        Role fatal = Role::Unknown;
        const bool ruleMayWin = powers_.words.contains("win") || powers_.words.contains("go");
        if (!ruleMayWin && task_ == Task::ReachGoal && areAllLost(Role::Goal, sites_.goals)) {
            fatal = Role::Goal;
        } else if (!ruleMayWin && !powers_.words.contains("spawn") && task_ == Task::Destroy &&
                   areAllLost(Role::EnemySpawn, sites_.enemySpawns) &&
                   outOfReach(sites_.enemySpawns, Navigator::Mover::Shot).size() == sites_.enemySpawns.size()) {
            fatal = Role::EnemySpawn;
        }
        for (const Site& site : lost) {
            const Role role = markerOf(site).role;
            add(role == fatal ? Severity::Error : Severity::Warning, role == fatal ? "unfinishable" : "unreachable",
                Message::tr("The player cannot reach this %1 point, even by shooting through brick")
                    .arg(choiceOf(role).key),
                site);
        }
    }

    Progress& progress_;
    Task task_;
    RulePowers powers_;
    Obstacles obstacles_;
    Sites sites_;
    FirstProblems problems_{mostOfOneCode};
};

} // namespace

std::vector<Problem> checkPlay(const Level& level, Assets& assets, Progress& progress) {
    std::vector<Problem> problems = PlayChecker(level, assets, progress).run();
    std::unordered_multimap<EntityId, Problem*> byEntity;
    for (Problem& problem : problems) {
        byEntity.emplace(problem.entity, &problem);
    }
    int number = 0;
    int header = 0;
    for (const TextLine& line : level.lines) {
        ++number;
        header = header == 0 && sectionOpenedBy(line.bytes) == Section::Objects ? number : header;
        for (auto [one, end] = byEntity.equal_range(line.id); one != end; ++one) {
            one->second->line = number;
        }
    }
    // A point that is missing has no line, and belongs under the header.
    for (auto [one, end] = byEntity.equal_range(noEntity); one != end; ++one) {
        one->second->line = std::max(header, 1);
    }
    return problems;
}

} // namespace diorama::tank
