#include "engine/kinds/tank/editor/checks/MapChecks.h"
#include "engine/kinds/tank/editor/checks/Verdict.h"
#include "engine/kinds/tank/text/MapLine.h"

namespace diorama::tank {
namespace {

using Severity = Problem::Severity;

class PlayChecker {
public:
    PlayChecker(const Level& level, Assets& assets, Progress& progress)
        : assets_(assets), progress_(progress), game_(level, assets, {}) {}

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
        if (sites_.secondStart) {
            checkPresent({&*sites_.secondStart, 1}, Role::SecondStart, "no-start");
            checkRoom(*sites_.secondStart);
        }
        checkPlaced();
        if (!progress_.skipsVerdict) {
            for (Problem& problem : checkFinishing(game_, assets_, progress_)) {
                problems_.add(std::move(problem));
            }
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
                (marker.role == Role::SecondStart && id != sites_.secondStart->id) ||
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

    void checkPlaced() {
        const auto isPlaced = [](const auto& entry) { return !entry.second.type.empty(); };
        const auto count = static_cast<std::size_t>(std::ranges::count_if(obstacles_.scenery().markers(), isPlaced));
        if (count > Battle::mostInPlay - 2) {
            problems_.add({Severity::Warning, "bad-value",
                           Message::tr("Only %1 tanks, and as many bonuses, can be in play").arg(Battle::mostInPlay)});
        }
        for (const Unit& unit : game_.battle().units) {
            if (unit.isExtra() && unit.position != obstacles_.scenery().markers().at(unit.origin).position) {
                checkRoom({unit.position, unit.heading, unit.origin, true});
            }
        }
    }

    Assets& assets_;
    Progress& progress_;
    TankGame game_;
    const Obstacles& obstacles_ = game_.battle().obstacles;
    const Sites& sites_ = game_.battle().sites;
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
