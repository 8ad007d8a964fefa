#include "engine/kinds/tank/game/Sites.h"

#include "engine/kinds/tank/game/Navigator.h"

namespace diorama::tank {
namespace {

using Passage = Navigator::Passage;
/// Of each role. A search for room can cost as much as the level has objects, and a tank can drive out of a wall.
constexpr std::size_t mostMoved = 1000;

std::vector<Site> sitesFor(Role role, const Scenery& scenery) {
    std::vector<Site> sites;
    for (const auto& [id, marker] : scenery.markers()) {
        if (marker.role == role) {
            sites.push_back({marker.position, marker.heading, id, false, marker.name});
        }
    }
    const auto order = [](const Site& site) {
        return std::tuple(site.position.y.raw, site.position.x.raw, site.heading);
    };
    std::sort(sites.begin(), sites.end(), [&](const Site& a, const Site& b) { return order(a) < order(b); });
    return sites;
}

void makeRoom(Site& site, const Obstacles& obstacles, Navigator& navigator) {
    const std::optional<FixedVec2> room = navigator.nearestRoom(obstacles, site.position);
    site.blocked = room != site.position;
    site.position = room.value_or(site.position);
}

/// Picks places for missing points among those that the player can drive to.
class SitePicker {
public:
    SitePicker(const Obstacles& obstacles, Navigator& navigator, FixedVec2 start)
        : obstacles_(obstacles), navigator_(navigator), taken_{start} {}

    void keepAwayFrom(FixedVec2 point) { taken_.push_back(point); }

    /// Near a spot of the ground that can be reached, from (0, 0) at its bottom left to (2, 2), with `elbowRoom` free
    /// to either side if possible.
    Site supply(glm::ivec2 spot, int elbowRoom, int privacy) {
        explore();
        const glm::ivec2 wanted = low_ + (high_ - low_) * spot / 2;
        glm::ivec2 best = places_.front();
        int leastCost = INT32_MAX;
        for (const glm::ivec2 place : places_) {
            int cost = std::abs(place.x - wanted.x) + std::abs(place.y - wanted.y);
            for (const FixedVec2 other : taken_) {
                cost += 10 * std::max(0, privacy - distance(other, Navigator::pointOf(place)).floor());
            }
            for (const int side : {-elbowRoom, elbowRoom}) {
                cost += navigator_.passageAt(obstacles_, place + glm::ivec2(side, 0)) == Passage::Open ? 0 : 20;
            }
            if (cost < leastCost) {
                leastCost = cost;
                best = place;
            }
        }
        taken_.push_back(Navigator::pointOf(best));
        return {taken_.back()};
    }

private:
    /// Walls of brick are taken to mark the level's edge, unless they leave too little room.
    void explore() {
        constexpr std::size_t enough = 300;
        constexpr int furthest = 12'000;
        if (!places_.empty()) {
            return;
        }
        low_ = high_ = Navigator::placeOf(taken_.front());
        for (const Passage worst : {Passage::Open, Passage::Breakable}) {
            if (places_.size() < enough) {
                places_.assign(1, Navigator::placeOf(taken_.front()));
                int seen = 0;
                navigator_.flood(obstacles_, places_.front(), worst, [&](glm::ivec2 place) {
                    if (navigator_.passageAt(obstacles_, place) == Passage::Open) {
                        places_.push_back(place);
                        low_ = glm::min(low_, place);
                        high_ = glm::max(high_, place);
                    }
                    ++seen;
                    return seen < furthest;
                });
            }
        }
    }

    const Obstacles& obstacles_;
    Navigator& navigator_;
    /// The start comes first.
    std::vector<FixedVec2> taken_;
    std::vector<glm::ivec2> places_;
    glm::ivec2 low_{};
    glm::ivec2 high_{};
};

/// Fills an empty list with the earlier game's, if that was supplied too.
void keepSupplied(std::vector<Site>& sites, std::span<const Site> earlier) {
    if (sites.empty() && !earlier.empty() && earlier.front().id == noEntity) {
        sites.assign(earlier.begin(), earlier.end());
    }
}

} // namespace

std::optional<Box> Sites::baseBox() const {
    return base ? std::optional(Box::around(base->position, tankHalf)) : std::nullopt;
}

Sites Sites::find(const Obstacles& obstacles, const Mission& mission, const Sites* earlier) {
    const Scenery& scenery = obstacles.scenery();
    std::vector<Site> starts = sitesFor(Role::PlayerStart, scenery);
    std::vector<Site> bases = sitesFor(Role::Base, scenery);
    std::vector<Site> seconds = sitesFor(Role::SecondStart, scenery);
    Sites sites{{},
                {},
                {},
                sitesFor(Role::EnemySpawn, scenery),
                sitesFor(Role::BonusSpawn, scenery),
                sitesFor(Role::Goal, scenery),
                sitesFor(Role::Marker, scenery)};
    if (earlier != nullptr) {
        keepSupplied(starts, {&earlier->start, 1});
        if (mission.needsSpawns()) {
            keepSupplied(sites.enemySpawns, earlier->enemySpawns);
            keepSupplied(sites.bonusSpawns, earlier->bonusSpawns);
        }
        keepSupplied(sites.goals, earlier->goals);
        if (earlier->base && mission.needsBase()) {
            keepSupplied(bases, {&*earlier->base, 1});
        }
    }
    Navigator navigator;
    if (!bases.empty()) {
        sites.base = bases.front();
        navigator.reset(sites.baseBox());
    }
    const Box arena = obstacles.arena();
    sites.start = starts.empty() ? Site{arena.centre() - FixedVec2{{}, arena.half().y / 3}} : starts.front();
    makeRoom(sites.start, obstacles, navigator);
    SitePicker picker(obstacles, navigator, sites.start.position);
    if (sites.base) {
        picker.keepAwayFrom(sites.base->position);
    } else if (mission.needsBase()) {
        sites.base = picker.supply({1, 0}, 4, 9);
        navigator.reset(sites.baseBox());
    }
    for (std::vector<Site>* list : {&sites.enemySpawns, &sites.bonusSpawns, &sites.goals, &seconds}) {
        for (Site& site : std::span(*list).first(std::min(list->size(), mostMoved))) {
            makeRoom(site, obstacles, navigator);
        }
    }
    if (!seconds.empty()) {
        sites.secondStart = seconds.front();
    } else if (mission.task == Task::Versus) {
        sites.secondStart = picker.supply({1, 2}, 0, 40);
    }
    if (sites.goals.empty() && mission.task == Task::ReachGoal) {
        sites.goals = {picker.supply({1, 2}, 0, 40)};
    }
    if (sites.enemySpawns.empty() && mission.needsSpawns()) {
        for (const int column : {0, 2, 1}) {
            sites.enemySpawns.push_back(picker.supply({column, 2}, 0, 14));
            sites.enemySpawns.back().heading = Heading::South;
        }
        if (sites.bonusSpawns.empty()) {
            sites.bonusSpawns = {picker.supply({1, 1}, 0, 8)};
        }
    }
    return sites;
}

} // namespace diorama::tank
