#include "engine/kinds/grid/editor/bot/Errand.h"

#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/logic/Machine.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using Act = Errand::Act;
using Cause = Setback::Cause;

/// With no step nearer and no blow struck.
constexpr int mostIdleTicks = 3 * ticksPerSecond;
constexpr int longestErrand = 30 * 60 * ticksPerSecond;
constexpr int ticksBetweenLooks = 6;

bool isAsking(const Game& game) {
    return !game.rules()->question().empty();
}

/// Gives the inputs of one errand.
class ErrandDriver {
public:
    ErrandDriver(const Errand& errand, const GridGame& game, Pilot& pilot)
        : errand_(errand), game_(game), pilot_(pilot), route_(errand.route), cell_(playerCell()),
          quarry_(errand.entity == nothing ? noEntity : world().entity(errand.entity).id), busyAt_(state().now) {}

    /// Nothing once it is over.
    std::optional<Input> next() {
        const bool isOnCourse = keepToRoute();
        // A spawned entity's number may go to another.
        const int entity = quarry_ == noEntity ? nothing : world().find(quarry_);
        if (!isOnCourse || isDone(entity)) {
            return std::nullopt;
        }
        pilot_.begin(state(), game_.cheats);
        if (const int enemy = pilot_.threat(errand_.act == Act::Kill ? entity : nothing); enemy != nothing) {
            pilot_.fight(enemy, [&] { walk(); });
            noteBlows(enemy);
        } else if (errand_.act == Act::Kill && pilot_.demolish(entity)) {
            noteBlows(entity);
        } else if (route_.empty()) {
            arrive(entity);
        } else {
            walk();
        }
        const bool isStuck = !errand_.waits() && state().now - busyAt_ > mostIdleTicks;
        if (isStuck || (errand_.act == Act::Kill && !pilot_.isArmed())) {
            setback_ = {pilot_.isArmed() ? Cause::Blocked : Cause::NoAmmo, cell_};
        }
        return setback_ ? std::nullopt : std::optional(pilot_.end());
    }

    const std::optional<Setback>& setback() const { return setback_; }

private:
    const GameState& state() const { return game_.state(); }
    const World& world() const { return state().world; }
    Cell playerCell() const { return world().terrain().cellAt(state().player.position); }

    /// False after a teleport. After a dodge, the way back is the way that it came.
    bool keepToRoute() {
        constexpr std::ptrdiff_t nearby = 12;
        const Cell cell = playerCell();
        if (cell == cell_) {
            return true;
        }
        const SquareGrid& grid = *world().terrain().grid;
        const glm::ivec2 step = glm::abs(grid.place(cell) - grid.place(cell_));
        const auto last = route_.rbegin() + std::min(nearby, std::ssize(route_));
        if (const auto found = std::find(route_.rbegin(), last, cell); found != last) {
            route_.erase(std::prev(found.base()), route_.end());
        } else if (!errand_.waits()) {
            route_.push_back(cell_);
        }
        if (route_.size() < shortest_) {
            shortest_ = route_.size();
            busyAt_ = state().now;
        }
        cell_ = cell;
        return std::max(step.x, step.y) == 1;
    }

    bool isDone(int entity) const {
        const bool isGone = quarry_ != noEntity && (entity == nothing || world().state(entity).phase == Phase::Gone);
        switch (errand_.act) {
        case Act::Kill:
            return isGone || world().state(entity).phase == Phase::Dead;
        case Act::Fetch:
            return isGone || (route_.empty() &&
                              length(world().state(entity).position - state().player.position) < Fixed::from(0.5));
        case Act::Use:
            return isGone || hasUsed_;
        case Act::Ride:
        case Act::Wait:
            return false;
        default:
            return route_.empty();
        }
    }

    void noteBlows(int target) {
        const int damage = world().state(target).damageTaken;
        if (int& known = damages_[world().entity(target).id]; damage > known) {
            known = damage;
            shortest_ = route_.size() + 1;
            busyAt_ = state().now;
        }
    }

    /// The first within a few cells along the route that can be shot away, or `nothing`.
    int propAhead() const {
        constexpr std::size_t nearby = 6;
        for (std::size_t step = 1; step <= std::min(nearby, route_.size()); ++step) {
            const Cell cell = route_[route_.size() - step];
            if (const int prop = world().mayBlock(cell) ? world().propAt(cell) : nothing; prop != nothing) {
                return world().entity(prop).canDie() ? prop : nothing;
            }
        }
        return nothing;
    }

    void walk() {
        if (route_.empty()) {
            return;
        }
        const int prop = propAhead();
        if (prop != nothing && pilot_.demolish(prop)) {
            noteBlows(prop);
            return;
        }
        const Cell next = route_.back();
        const Barriers barriers = barriersBetween(world(), cell_, next, Mover::playerRoute(state().player.keys));
        if (barriers.prop && prop != nothing && !pilot_.isArmed()) {
            setback_ = {Cause::NoAmmo, next};
        } else if (barriers.any() && (!barriers.prop || prop == nothing)) {
            setback_ = {barriers.door ? Cause::ShutDoor : Cause::Blocked, next};
        }
        pilot_.hurry(route_);
    }

    void arrive(int entity) {
        if (errand_.act == Act::Use) {
            const FixedVec2 point =
                entity != nothing ? world().state(entity).position : world().terrain().centre(errand_.wall);
            pilot_.useAt(point);
            hasUsed_ = pilot_.hasUsed();
        }
        if (!errand_.waits()) {
            const bool closesIn =
                errand_.act == Act::Fetch || (errand_.act == Act::Kill && world().cellOf(entity) == cell_);
            pilot_.headFor(closesIn ? world().state(entity).position : world().terrain().centre(cell_));
        }
    }

    const Errand& errand_;
    const GridGame& game_;
    Pilot& pilot_;
    std::vector<Cell> route_;
    /// The least that was left of it since the last blow.
    std::size_t shortest_ = route_.size();
    Cell cell_;
    EntityId quarry_;
    int busyAt_;
    /// The most that those whom it has shot at had taken.
    std::map<EntityId, int> damages_;
    bool hasUsed_ = false;
    std::optional<Setback> setback_;
};

} // namespace

Setback Setback::lossOf(const GameState& game) {
    const Cell cell = game.world.terrain().cellAt(game.player.position);
    if (game.player.health > 0) {
        return {Cause::LostByRule, cell};
    }
    return {game.world.terrain().has(cell, flag::hurts) ? Cause::Burned : Cause::Killed, cell};
}

std::optional<Setback> runErrand(const Errand& errand, GridGame& game, Pilot& pilot, std::vector<Input>& inputs,
                                 Budget& budget, const std::function<bool()>& hasChanged) {
    const bool wasAsking = isAsking(game);
    const int mostTicks = errand.act == Act::Answer ? 1 : errand.waits() ? errand.amount : longestErrand;
    ErrandDriver driver(errand, game, pilot);
    std::vector<GameEvent> unheard;
    for (int tick = 1; tick <= mostTicks && game.outcome() == Outcome::Unfinished && !budget.isSpent(); ++tick) {
        const std::optional<Input> input =
            errand.act == Act::Answer ? Input{.answer = static_cast<std::uint8_t>(errand.amount)} : driver.next();
        // One that is done from the start takes a tick, in which the player touches what has appeared under them.
        if (!input && tick > 1) {
            break;
        }
        unheard.clear();
        inputs.push_back(input.value_or(Input()));
        game.tick(inputs.back(), unheard);
        budget.spend(Budget::tickCost + 4 * game.state().world.active().size() + 20 * unheard.size());
        if ((!wasAsking && isAsking(game)) || (errand.waits() && tick % ticksBetweenLooks == 0 && hasChanged())) {
            break;
        }
    }
    return game.outcome() == Outcome::Lost ? Setback::lossOf(game.state()) : driver.setback();
}

} // namespace diorama::grid
