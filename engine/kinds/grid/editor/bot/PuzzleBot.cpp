#include "engine/kinds/grid/editor/bot/PuzzleBot.h"

#include "engine/kinds/grid/editor/bot/Route.h"
#include "engine/kinds/grid/editor/checks/Explorer.h"
#include "engine/kinds/grid/editor/checks/Solver.h"
#include "engine/kinds/grid/game/GridGame.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int patience = 30 * ticksPerSecond;

} // namespace

Input PuzzleBot::next(const Game& game) {
    game_ = &stateOf(game);
    pilot_.begin(*game_, game.cheats);
    const Cell cell = world().terrain().cellAt(player().position);
    const std::uint64_t progress = progressOf(world(), player().keys);
    // Time can jump, and the level change, when a designer watches.
    const bool jumped =
        game_->now != expected_ || entities_ != world().sharedEntities() || !(walls_ == world().terrain().walls);
    expected_ = game_->now + 1;
    entities_ = world().sharedEntities();
    walls_ = world().terrain().walls;
    if (jumped || progress != progress_) {
        progress_ = progress;
        goal_.reset();
        route_.clear();
        gaveUp_ = false;
        idleSince_ = game_->now;
    }
    if (cell != cell_) {
        cell_ = cell;
        idleSince_ = game_->now;
        keepToRoute();
    }
    const std::vector<SlidingWall>& slidingWalls = world().slidingWalls();
    if (const int enemy = pilot_.threat(goal_ ? goal_->entity : nothing); enemy != nothing) {
        pilot_.fight(enemy, [&] { pursue(); });
    } else if (std::none_of(slidingWalls.begin(), slidingWalls.end(),
                            [](const SlidingWall& slide) { return slide.isMoving(); })) {
        pursue();
    }
    if (pilot_.hasSpentAmmo()) {
        idleSince_ = game_->now;
    }
    gaveUp_ = gaveUp_ || game_->now - idleSince_ > patience;
    return pilot_.end();
}

void PuzzleBot::keepToRoute() {
    if (!route_.empty() && route_.back() == cell_) {
        route_.pop_back();
    } else {
        route_.clear();
        goal_.reset();
    }
    if (!isFetching_ || !goal_) {
        fetch();
    }
}

void PuzzleBot::fetch() {
    constexpr int furthest = 40;
    std::map<Cell, std::pair<int, int>> wanted;
    int reach = 0;
    world().forEachIn(Area::around(placeOf(player().position), furthest / 2), [&](int index) {
        if (const int detour = longestDetourFor(*game_, index);
            detour > 0 && !tried_.contains(world().entity(index).id)) {
            wanted[world().terrain().cellAt(world().state(index).position)] = {index, detour};
            reach = std::max(reach, detour);
        }
    });
    if (wanted.empty() || isRiskyToEnter(world(), cell_)) {
        return;
    }
    const auto route = routeToNearest(world(), player().keys, cell_, reach, budget_, [&](Cell cell, int cost) {
        return wanted.contains(cell) && cost <= wanted[cell].second;
    });
    if (route) {
        const Cell cell = route->empty() ? cell_ : route->front();
        goal_ = {Step::Act::Enter, cell, noCell, 0, wanted[cell].first};
        route_ = *route;
        isFetching_ = true;
    }
}

std::optional<Step> PuzzleBot::nextStep() {
    const PuzzleState now{world(), cell_, player().keys};
    const Explorer explorer(now, Explorer::Mode::OneStep, budget_.progress());
    budget_.spend(explorer.work());
    if (!explorer.steps().empty()) {
        return explorer.steps().front();
    }
    // A plan is kept to its end: one made afresh after each teleport could lead back and forth for ever.
    const std::vector<Step> open = explorer.riskySteps();
    if (plan_.empty() || std::find(open.begin(), open.end(), plan_.front()) == open.end()) {
        Solution solution = solve(now, budget_.progress());
        budget_.spend(solution.work);
        plan_ = std::move(solution.riskySteps);
    }
    return plan_.empty() ? std::nullopt : std::optional(plan_.front());
}

void PuzzleBot::chooseGoal() {
    fetch();
    if (goal_) {
        return;
    }
    isFetching_ = false;
    goal_ = nextStep();
    const auto route =
        goal_ ? routeTo(world(), player().keys, cell_, goal_->from != noCell ? goal_->from : goal_->cell, budget_)
              : std::nullopt;
    gaveUp_ = !route;
    route_ = route.value_or(std::vector<Cell>());
}

void PuzzleBot::pursue() {
    if (!goal_ && !gaveUp_) {
        chooseGoal();
    }
    if (gaveUp_) {
        return;
    }
    if (goal_->act == Step::Act::Destroy && world().entity(goal_->entity).role() == Role::Prop &&
        pilot_.demolish(goal_->entity)) {
        return;
    }
    if (!route_.empty()) {
        pilot_.follow(route_);
        if (wouldBurnToDeath()) {
            pilot_.run();
        }
        return;
    }
    if (!plan_.empty() && plan_.front() == *goal_) {
        plan_.erase(plan_.begin());
    }
    if (goal_->act == Step::Act::Use) {
        pilot_.use(goal_->cell);
    } else if (goal_->act == Step::Act::Enter && goal_->cell != cell_) {
        pilot_.follow(std::span(&goal_->cell, 1));
    } else if (isFetching_) {
        stepOntoItem(goal_->entity);
    } else {
        goal_.reset();
    }
}

/// Crosses the last of the way within a cell, and gives the item up after a second.
void PuzzleBot::stepOntoItem(int item) {
    const FixedVec2 left = world().state(item).position - player().position;
    if (length(left) > Fixed::from(0.5) && game_->now - idleSince_ < ticksPerSecond) {
        pilot_.headFor(world().state(item).position);
    } else {
        tried_.insert(world().entity(item).id);
        goal_.reset();
    }
}

/// At a walk, over the cells that hurt from here on.
bool PuzzleBot::wouldBurnToDeath() const {
    constexpr int healthACell = 5;
    const auto hurts = [&](Cell cell) { return world().terrain().has(cell, flag::hurts); };
    return hurts(cell_) && (1 + std::ranges::count_if(route_, hurts)) * healthACell >= player().health;
}

} // namespace diorama::grid
