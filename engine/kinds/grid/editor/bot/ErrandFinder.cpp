#include "engine/kinds/grid/editor/bot/ErrandFinder.h"

#include "engine/core/Hash.h"
#include "engine/kinds/grid/editor/bot/Route.h"
#include "engine/kinds/grid/editor/checks/PuzzleState.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"

#include <algorithm>
#include <deque>
#include <queue>

namespace diorama::grid {
namespace {

using Act = Errand::Act;

constexpr std::uint8_t bodyToll = 20;
constexpr std::uint8_t dropToll = 12;
constexpr std::uint8_t propToll = 40;
constexpr std::uint8_t eventToll = 100;
/// Of a cell that nobody walks out of.
constexpr std::uint8_t endToll = 255;
constexpr int longestWait = 10 * 60 * ticksPerSecond;

Area areaOf(const World& world, int index) {
    return !world.entity(index).area.empty() ? world.entity(index).area
                                             : Area::around(placeOf(world.state(index).position), 0);
}

/// Those that fire its links, or yield what it holds.
int deedsOfRole(const World& world, int index) {
    const PlacedEntity& entity = world.entity(index);
    if (entity.role() == Role::Key) {
        return Interests::taking;
    }
    if (entity.role() == Role::Lift) {
        return entity.remote ? 0 : Interests::entering;
    }
    if (!entity.type->drops.empty()) {
        return Interests::killing;
    }
    if (entity.targets.empty() || (world.state(index).isLatched() && !entity.repeats)) {
        return 0;
    }
    if (entity.isCollectable() || entity.canDie()) {
        return entity.canDie() ? Interests::killing : Interests::taking;
    }
    return entity.role() == Role::Switch ? Interests::use : Interests::entering;
}

} // namespace

std::vector<Errand> ErrandFinder::find(const GridGame& game) {
    game_ = &game;
    start_ = world().terrain().cellAt(game.state().player.position);
    cameBy_.resize(world().terrain().grid->cellCount());
    tolls_.resize(cameBy_.size());
    costs_.resize(cameBy_.size());
    survey();
    flood();
    for (int index = 0; index < world().entityCount() && !budget_.isSpent(); ++index) {
        if (world().state(index).isPresent() || world().state(index).phase == Phase::Dead) {
            addFor(index);
        }
    }
    for (const auto& [from, side] : pushes_) {
        const Cell wall = world().terrain().beside(from, side);
        add({.act = Act::Use, .name = Hasher().add(wall, side).value(), .wall = wall}, from);
    }
    for (int answer = 1; answer < std::ssize(game.rules()->question()); ++answer) {
        add({.act = Act::Answer, .name = static_cast<std::uint64_t>(answer), .amount = answer}, start_);
    }
    addWait();
    std::ranges::stable_sort(errands_, {}, [](const Errand& errand) {
        return std::tuple(std::min(errand.act, Act::Enter), errand.act == Act::Wait, errand.route.size());
    });
    for (const Cell cell : reached_) {
        cameBy_[cell] = 0;
    }
    for (const Cell cell : tolled_) {
        tolls_[cell] = 0;
    }
    budget_.spend(4 * static_cast<std::size_t>(world().entityCount()) + tolled_.size());
    reached_.clear();
    tolled_.clear();
    pushes_.clear();
    std::vector<Errand> found;
    found.swap(errands_);
    return found;
}

int ErrandFinder::deedsFor(int index) const {
    const Definition& type = *world().entity(index).type;
    const bool isCounted = type.isCollectable() && std::ranges::any_of(type.gives, [&](const Gift& gift) {
                               return interests_.classOf(gift.counter, 0).has_value();
                           });
    return (isCounted ? Interests::taking : 0) | deedsOfRole(world(), index) |
           interests_.in(world().entity(index).id, game_->rules()->state());
}

void ErrandFinder::setToll(Cell cell, std::uint8_t toll) {
    if (cell != noCell && toll > tolls_[cell]) {
        tolls_[cell] = toll;
        tolled_.push_back(cell);
    }
}

void ErrandFinder::survey() {
    const Terrain& terrain = world().terrain();
    exit_ = noCell;
    const auto isPad = [&](int target) { return world().entity(target).role() == Role::Teleport; };
    for (int index = 0; index < world().entityCount(); ++index) {
        const EntityState& state = world().state(index);
        if (!state.isPresent()) {
            continue;
        }
        const Cell cell = terrain.cellAt(state.position);
        if (world().entity(index).role() == Role::Exit) {
            exit_ = cell;
        }
        const int onTheWay =
            Interests::entering | Interests::leaving | (world().entity(index).isCollectable() ? Interests::taking : 0);
        if (isPad(index) && std::ranges::any_of(world().entity(index).targets, isPad)) {
            setToll(cell, endToll);
        } else if ((deedsFor(index) & onTheWay) != 0) {
            cellsIn(areaOf(world(), index), *terrain.grid).forEach([&](Cell each) { setToll(each, eventToll); });
        } else if (game_->cheats.frozenEnemies && state.changed && world().isLivingEnemy(index)) {
            setToll(cell, bodyToll);
        }
    }
}

/// On a huge map, what lies far beyond an exit is not worth a flood of it all.
bool ErrandFinder::hasSeenEnough() const {
    constexpr std::size_t plenty = 250'000;
    return reached_.size() > plenty && isReached(exit_);
}

// Plain steps come in order of cost by themselves, so only the dear ones need a heap.
void ErrandFinder::flood() {
    const Terrain& terrain = world().terrain();
    const Mover mover = Mover::playerRoute(game_->state().player.keys).careful();
    std::deque<std::pair<int, Cell>> plain;
    using Entry = std::tuple<int, Cell, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> dear;
    const auto reach = [&](Cell cell, int side, int cost) {
        costs_[cell] = static_cast<std::uint16_t>(cost);
        cameBy_[cell] = static_cast<std::uint8_t>(side + 1);
        reached_.push_back(cell);
    };
    const auto spread = [&](int cost, Cell cell) {
        const glm::ivec2 place = terrain.grid->place(cell);
        for (int side = 0; side < sideCount; ++side) {
            const Cell next = terrain.cell(place + sideSteps[side]);
            if (next == noCell || cameBy_[next] != 0) {
                continue;
            }
            Barriers barriers = barriersBetween(world(), cell, next, mover);
            if (barriers.wall && terrain.has(next, flag::pushWall) && roomToSlide(world(), next, side, 1) > 0) {
                pushes_.emplace_back(cell, side);
            }
            shutDoor_ = barriers.door && shutDoor_ == noCell ? next : shutDoor_;
            const int toll = tolls_[next] + (barriers.prop ? propToll : 0) + (barriers.drop ? dropToll : 0) +
                             (terrain.has(next, flag::hurts) ? burningCost : 0);
            barriers.drop = false;
            barriers.prop = barriers.prop && !world().entity(world().propAt(next)).canDie();
            if (!barriers.any() && toll > 0) {
                dear.emplace(cost + 1 + toll, next, side);
            } else if (!barriers.any()) {
                reach(next, side, cost + 1);
                plain.emplace_back(cost + 1, next);
            }
        }
    };
    shutDoor_ = noCell;
    reach(start_, 0, 0);
    spread(0, start_);
    while ((!plain.empty() || !dear.empty()) && !budget_.isSpent() && !hasSeenEnough()) {
        budget_.spend(1);
        if (dear.empty() || (!plain.empty() && plain.front().first <= std::get<0>(dear.top()))) {
            const auto [cost, cell] = plain.front();
            plain.pop_front();
            spread(cost, cell);
            continue;
        }
        const auto [cost, cell, side] = dear.top();
        dear.pop();
        if (cameBy_[cell] == 0) {
            reach(cell, side, cost);
            if (tolls_[cell] != endToll) {
                spread(cost, cell);
            }
        }
    }
}

/// Of the equally good ways into a cell, the one that keeps nearest to the straight line from the start to `goal`.
Cell ErrandFinder::cellBefore(Cell cell, Cell goal) const {
    const Terrain& terrain = world().terrain();
    const glm::ivec2 origin = terrain.grid->place(start_);
    const glm::ivec2 line = terrain.grid->place(goal) - origin;
    const auto strayOf = [&](Cell near) {
        const glm::ivec2 offset = terrain.grid->place(near) - origin;
        return std::abs(offset.x * line.y - offset.y * line.x);
    };
    const int side = opposite(cameBy_[cell] - 1);
    const Cell first = terrain.beside(cell, side);
    for (const int turn : {1, sideCount - 1}) {
        const Cell other = terrain.beside(cell, (side + turn) % sideCount);
        if (isReached(other) && costs_[other] == costs_[first] && tolls_[other] != endToll &&
            strayOf(other) < strayOf(first) &&
            !barriersBetween(world(), other, cell, Mover::player().careful()).onEdge()) {
            return other;
        }
    }
    return first;
}

std::vector<Cell> ErrandFinder::routeTo(Cell cell) {
    std::vector<Cell> route;
    for (Cell at = cell; at != start_ && route.size() < reached_.size(); at = cellBefore(at, cell)) {
        route.push_back(at);
    }
    budget_.spend(route.size());
    return route;
}

void ErrandFinder::add(Errand errand, Cell goal) {
    if (isReached(goal)) {
        errand.name = Hasher().add(errand.name, errand.act).value();
        errand.route = routeTo(goal);
        errands_.push_back(std::move(errand));
    }
}

/// What is spawned goes by its type, or an endless supply would always seem new.
std::uint64_t ErrandFinder::nameOf(int index) const {
    const PlacedEntity& entity = world().entity(index);
    return world().isSpawned(index) ? hashBytes(entity.type->key) : entity.id;
}

void ErrandFinder::addFor(int index) {
    const PlacedEntity& entity = world().entity(index);
    const Terrain& terrain = world().terrain();
    const Cell cell = terrain.cellAt(world().state(index).position);
    const int deeds = world().state(index).isPresent() ? deedsFor(index) : 0;
    if (cell == noCell) {
        return;
    }
    if (entity.role() == Role::Exit) {
        add({Act::Exit, nameOf(index)}, cell);
    }
    if (entity.isCollectable() && (deeds & Interests::taking) != 0) {
        add({Act::Enter, nameOf(index)}, cell);
    } else if (const int detour = longestDetourFor(game_->state(), index);
               detour > 0 && !entity.type->treasure && isReached(cell)) {
        // Supplies that are further off wait their turn with all the rest.
        const bool isNear = std::ssize(routeTo(cell)) <= detour;
        if (isNear || detour > burningCost) {
            add({.act = isNear || entity.canDie() ? Act::Fetch : Act::Enter, .name = nameOf(index), .entity = index},
                cell);
        }
    }
    if (entity.role() == Role::Lift) {
        addLiftErrands(index);
    } else if ((deeds & (Interests::entering | Interests::leaving)) != 0) {
        addAreaErrands(index, areaOf(world(), index), deeds);
    }
    if ((deeds & Interests::use) != 0 && entity.role() != Role::Lift) {
        addUse(index);
    }
    if ((deeds & Interests::killing) != 0 && world().canBeHurt(index)) {
        addKill(index);
    }
}

/// A switch may be used from any side that shows it, and all else from the nearest.
void ErrandFinder::addUse(int index) {
    const PlacedEntity& entity = world().entity(index);
    const Errand use{.act = Act::Use, .name = nameOf(index), .entity = index};
    Cell nearest = noCell;
    for (int side = 0; side < sideCount; ++side) {
        const Cell from = world().terrain().beside(world().cellOf(index), side);
        if (entity.showsOn(side)) {
            add(use, from);
        } else if (entity.role() != Role::Switch && isReached(from) &&
                   (nearest == noCell || routeTo(from).size() < routeTo(nearest).size())) {
            nearest = from;
        }
    }
    add(use, nearest);
}

/// From outside an area, goes into it; from inside, out of it, and back if that is what counts.
void ErrandFinder::addAreaErrands(int index, const Area& area, int deeds) {
    const SquareGrid& grid = *world().terrain().grid;
    const bool isInside = area.contains(grid.place(start_));
    const auto crosses = [&](Cell cell) { return area.contains(grid.place(cell)) != isInside; };
    const auto found = std::ranges::find_if(reached_, crosses);
    budget_.spend((found - reached_.begin()) / 4);
    if (found == reached_.end()) {
        return;
    }
    add({Act::Enter, nameOf(index)}, *found);
    if (std::vector<Cell>& route = errands_.back().route; isInside && (deeds & Interests::entering) != 0) {
        route.insert(route.begin(), route.size() > 1 ? route[1] : start_);
    }
}

/// One that cannot be walked to is shot from the nearest cell that sees it.
void ErrandFinder::addKill(int index) {
    const Terrain& terrain = world().terrain();
    const FixedVec2 target = world().state(index).position;
    Cell goal = terrain.cellAt(target);
    if (!isReached(goal)) {
        Fixed nearest = Fixed::fromInt(Pilot::fightingRange);
        cellsIn(Area::around(placeOf(target), Pilot::fightingRange), *terrain.grid).forEach([&](Cell cell) {
            budget_.spend(1);
            if (isReached(cell) && length(terrain.centre(cell) - target) < nearest &&
                canShoot(world(), terrain.centre(cell), target)) {
                nearest = length(terrain.centre(cell) - target);
                goal = cell;
            }
        });
    }
    add({.act = Act::Kill, .name = nameOf(index), .entity = index}, goal);
}

/// Gets on or off a lift, whoever works it, and calls one that is too high to get on.
void ErrandFinder::addLiftErrands(int index) {
    const PlacedEntity& lift = world().entity(index);
    const Terrain& terrain = world().terrain();
    addAreaErrands(index, lift.area, deedsFor(index));
    const auto isOutOfReach = [&](Cell cell) { return world().entities().liftAt(cell) == index && !isReached(cell); };
    std::optional<std::pair<Cell, Cell>> call;
    cellsIn(lift.area.grown(1), *terrain.grid).forEach([&](Cell from) {
        for (const Cell next : terrain.grid->neighbours(from)) {
            if (isReached(from) && isOutOfReach(next) && (!call || costs_[from] < costs_[call->first])) {
                call = {from, next};
            }
        }
    });
    if (call && (!lift.remote || (deedsFor(index) & Interests::use) != 0)) {
        add({.act = Act::Use, .name = nameOf(index), .wall = call->second}, call->first);
    }
}

void ErrandFinder::addWait() {
    const logic::Machine& machine = *game_->rules();
    int ticks = interests_.longestPeriod();
    for (const logic::Run& run : machine.state().waiting) {
        if (run.question.empty() && interests_.matters(*run.rule)) {
            ticks = std::max(ticks, run.due - machine.tick());
        }
    }
    if (std::ranges::any_of(world().slidingWalls(), &SlidingWall::isMoving)) {
        ticks = std::max(ticks, longestSlide * ticksPerSecond);
    }
    for (const int lift : world().entities().lifts()) {
        const LiftMotion& motion = world().entity(lift).motion;
        const Phase phase = world().state(lift).phase;
        if (phase == Phase::Opening || phase == Phase::Closing) {
            const int travel = (Fixed::fromInt(1) / motion.pace).floor() + ticksPerSecond;
            ticks = std::max(ticks, travel);
            if (phase == Phase::Opening && world().entities().liftAt(start_) == lift) {
                add({.act = Act::Ride, .name = nameOf(lift), .amount = travel}, start_);
            }
        } else if (phase == Phase::Open && !world().state(lift).heldOpen) {
            ticks = std::max(ticks, motion.returnTicks);
        }
    }
    if (ticks > 0) {
        add({.act = Act::Wait, .amount = std::min(ticks, longestWait) + 1}, start_);
    }
}

} // namespace diorama::grid
