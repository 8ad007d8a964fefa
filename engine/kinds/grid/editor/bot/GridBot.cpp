#include "engine/kinds/grid/editor/bot/GridBot.h"

#include "engine/kinds/grid/editor/bot/Route.h"
#include "engine/kinds/grid/editor/checks/Solver.h"
#include "engine/kinds/grid/game/Combat.h"
#include "engine/kinds/grid/game/GridGame.h"
#include "engine/kinds/grid/game/Passage.h"
#include "engine/kinds/grid/game/Weapons.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// A tick; about what a wrist can do.
constexpr int fastestTurn = 1500;
constexpr int patience = 30 * ticksPerSecond;
constexpr int fightingRange = 12;

/// The damage a tick, or with little ammunition a round, that a weapon does at a distance.
double worthOf(const Definition& weapon, double distance, int ammo) {
    const double scatter = distance * weapon.spread / 10'430.0;
    const double damage = weapon.damage * weapon.pellets * std::min(1.0, 0.36 / std::max(scatter, 0.01));
    return weapon.ammoUse > ammo ? 0 : damage / (ammo < 30 ? weapon.ammoUse + 0.01 : weapon.reloadTicks);
}

class GridBot final : public Bot {
public:
    Input next(const Game& game) override {
        game_ = &stateOf(game);
        input_ = {};
        heading_ = {};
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
        if (const int enemy = threat(); enemy != nothing) {
            fight(enemy);
        } else if (std::none_of(slidingWalls.begin(), slidingWalls.end(),
                                [](const SlidingWall& slide) { return slide.isMoving(); })) {
            pursue();
        }
        gaveUp_ = gaveUp_ || game_->now - idleSince_ > patience;
        evade();
        steer();
        return input_;
    }

    bool hasGivenUp() const override { return gaveUp_; }

private:
    const World& world() const { return game_->world; }
    const Player& player() const { return game_->player; }
    FixedVec2 toward(Cell cell) const { return world().terrain().centre(cell) - player().position; }
    /// Buttons act as they go down, so they are tapped.
    void tap(Action action) { input_.held.set(action, game_->now % 2 == 0); }

    /// Whether it will be facing that way after this tick.
    bool face(FixedVec2 heading) {
        const int wanted = static_cast<std::int16_t>(angleOf(heading) - player().angle);
        input_.turn = static_cast<std::int16_t>(std::clamp(wanted, -fastestTurn, fastestTurn));
        return input_.turn == wanted;
    }

    /// Tilts the stick toward the heading, from where it will be facing.
    void steer() {
        const FixedVec2 ahead = direction(static_cast<Angle>(player().angle + input_.turn));
        const FixedVec2 heading = length(heading_) > Fixed::fromInt(1) ? unit(heading_) : heading_;
        input_.forward = static_cast<std::int8_t>(std::clamp((dot(heading, ahead) * 127).floor(), -127, 127));
        input_.sideways = static_cast<std::int8_t>(std::clamp((dot(heading, rightOf(ahead)) * 127).floor(), -127, 127));
    }

    /// Whether it can step that way and set nothing off.
    bool canDodge(FixedVec2 heading) const {
        for (const Fixed reach : {Fixed::from(0.35), Fixed::from(0.8)}) {
            const FixedVec2 to = player().position + heading * reach;
            const Cell cell = world().terrain().cellAt(to);
            if (!canStep(world(), player().position, to, Mover{flag::blocksMovement | flag::hurts}) ||
                isRiskyToEnter(world(), cell)) {
                return false;
            }
        }
        return true;
    }

    /// Heads that way if it can, and returns whether it is heading there.
    bool dodge(FixedVec2 heading) {
        if (canDodge(heading)) {
            heading_ = heading;
        }
        return heading_ == heading;
    }

    bool isArmed() const {
        for (int index = 0; index < game_->weaponCount(); ++index) {
            if (player().has(index) && game_->weapons()[index]->ammoUse <= player().ammo) {
                return true;
            }
        }
        return false;
    }

    /// The nearest enemy that a shot would reach, or a barrel before it that is safe to set off.
    int threat() const {
        int nearest = nothing;
        Fixed range = Fixed::fromInt(isArmed() ? fightingRange : 0);
        world().forEachIn(Area::around(placeOf(player().position), fightingRange), [&](int index) {
            const FixedVec2 offset = world().state(index).position - player().position;
            if (!world().isLivingEnemy(index) || length(offset) >= range) {
                return;
            }
            const auto [hit, distance] = traceShot(*game_, unit(offset));
            const bool isDangerous = hit != nothing && world().entity(hit).role() == Role::Prop &&
                                     world().entity(hit).type->damage > 0 && distance < blastRadius;
            // One whose death moves entities is left until the plan calls for it, unless it comes for the bot.
            const bool isSpared = isRisky(world(), index) && world().state(index).phase == Phase::Idle &&
                                  (!goal_ || goal_->entity != index);
            if (hit != nothing && !isDangerous && !isSpared) {
                nearest = index;
                range = length(offset);
            }
        });
        return nearest;
    }

    void shoot(FixedVec2 offset) {
        const std::vector<const Definition*>& weapons = game_->weapons();
        const auto worth = [&](int index) {
            return worthOf(*weapons[index], length(offset).toDouble(), player().ammo);
        };
        int best = player().weapon;
        for (int index = 0; index < static_cast<int>(weapons.size()); ++index) {
            if (player().has(index) && worth(index) > 1.3 * worth(best)) {
                best = index;
            }
        }
        const bool isFacing = face(offset);
        if (isFacing && best == player().weapon) {
            input_.held.set(Action::Fire);
            if (weapons[best]->ammoUse > 0) {
                idleSince_ = game_->now;
            }
        } else if (best != player().weapon) {
            tap(slotAction(*weapons[best]));
        }
    }

    /// Steps out of the path of a missile that would hit.
    void evade() {
        for (const Missile& missile : game_->missiles) {
            const FixedVec2 along = unit(missile.velocity);
            const FixedVec2 offset = player().position - missile.position;
            const Fixed miss = dot(offset, rightOf(along));
            const FixedVec2 aside = rightOf(along) * Fixed::fromInt(miss < Fixed() ? -1 : 1);
            if (dot(offset, along) > Fixed() && dot(offset, along) < Fixed::fromInt(4) &&
                abs(miss) < Fixed::from(0.7) && (dodge(aside) || dodge(aside * Fixed::fromInt(-1)))) {
                return;
            }
        }
    }

    void fight(int enemy) {
        const FixedVec2 offset = world().state(enemy).position - player().position;
        const FixedVec2 away = unit(offset) * Fixed::fromInt(-1);
        const FixedVec2 aside = rightOf(away) * Fixed::fromInt(dodgesLeft_ ? -1 : 1);
        const bool isCramped = world().entity(enemy).type->attack == Attack::Missile &&
                               length(offset) > Fixed::fromInt(3) && !canDodge(aside) &&
                               !canDodge(aside * Fixed::fromInt(-1));
        if (isCramped || world().terrain().has(cell_, flag::hurts)) {
            pursue(); // This is no place to stand and fight.
            input_ = {};
        } else if (length(offset) > Fixed::fromInt(3) || !dodge(away)) {
            // It turns back before it would lose sight of the enemy.
            if (!canSee(world(), player().position + aside * Fixed::from(0.6), player().position + offset) ||
                !dodge(aside)) {
                dodgesLeft_ = !dodgesLeft_;
            }
        }
        shoot(offset);
    }

    void keepToRoute() {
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

    /// How many cells out of its way the bot will go for an entity.
    int longestDetourFor(int index) const {
        const Definition& type = *world().entity(index).type;
        const EntityState& state = world().state(index);
        const bool isThere = type.role == Role::Enemy
                                 ? state.phase == Phase::Dead && !state.looted
                                 : world().entity(index).isCollectable() && state.phase == Phase::Idle;
        int detour = type.treasure ? 6 : 0;
        if (type.role == Role::Weapon) {
            detour = 30;
        } else if (type.role == Role::Pickup && type.health > 0 &&
                   player().health + type.health / 2 < Player::fullHealth) {
            detour = player().health < 50 ? 40 : 12;
        } else if (type.ammo > 0) {
            detour = player().ammo < 20 ? 40 : 10;
        }
        return isThere && (type.ammo == 0 || player().ammo < Player::mostAmmo - 20) &&
                       !tried_.contains(world().entity(index).id)
                   ? detour
                   : 0;
    }

    void fetch() {
        constexpr int furthest = 40;
        std::map<Cell, std::pair<int, int>> wanted;
        int reach = 0;
        world().forEachIn(Area::around(placeOf(player().position), furthest / 2), [&](int index) {
            if (const int detour = longestDetourFor(index); detour > 0) {
                wanted[world().terrain().cellAt(world().state(index).position)] = {index, detour};
                reach = std::max(reach, detour);
            }
        });
        if (wanted.empty() || isRiskyToEnter(world(), cell_)) {
            return;
        }
        const auto route = routeToNearest(world(), player().keys, cell_, reach, [&](Cell cell, int cost) {
            return wanted.contains(cell) && cost <= wanted[cell].second;
        });
        if (route) {
            const Cell cell = route->empty() ? cell_ : route->front();
            goal_ = {Step::Act::Enter, cell, noCell, 0, wanted[cell].first};
            route_ = *route;
            isFetching_ = true;
        }
    }

    std::optional<Step> nextStep() {
        const PuzzleState now{world(), cell_, player().keys};
        const Explorer explorer(now, Explorer::Mode::OneStep, never_);
        if (!explorer.steps().empty()) {
            return explorer.steps().front();
        }
        // A plan is kept to its end: one made afresh after each teleport could lead back and forth for ever.
        const std::vector<Step> open = explorer.riskySteps();
        if (plan_.empty() || std::find(open.begin(), open.end(), plan_.front()) == open.end()) {
            plan_ = solve(now, never_).riskySteps;
        }
        return plan_.empty() ? std::nullopt : std::optional(plan_.front());
    }

    void chooseGoal() {
        fetch();
        if (goal_) {
            return;
        }
        isFetching_ = false;
        goal_ = nextStep();
        const auto route =
            goal_ ? routeTo(world(), player().keys, cell_, goal_->from != noCell ? goal_->from : goal_->cell)
                  : std::nullopt;
        gaveUp_ = !route;
        route_ = route.value_or(std::vector<Cell>());
    }

    void pursue() {
        if (!goal_ && !gaveUp_) {
            chooseGoal();
        }
        if (gaveUp_) {
            return;
        }
        if (goal_->act == Step::Act::Destroy && world().entity(goal_->entity).role() == Role::Prop &&
            demolish(goal_->entity)) {
            return;
        }
        if (!route_.empty()) {
            walkInto(route_.back());
            return;
        }
        if (!plan_.empty() && plan_.front() == *goal_) {
            plan_.erase(plan_.begin());
        }
        if (goal_->act == Step::Act::Use) {
            use(goal_->cell);
        } else if (goal_->act == Step::Act::Enter && goal_->cell != cell_) {
            walkInto(goal_->cell);
        } else if (isFetching_) {
            stepOntoItem(goal_->entity);
        } else {
            goal_.reset();
        }
    }

    /// Crosses the last of the way within a cell, and gives the item up after a second.
    void stepOntoItem(int item) {
        const FixedVec2 left = world().state(item).position - player().position;
        if (length(left) > Fixed::from(0.5) && game_->now - idleSince_ < ticksPerSecond) {
            heading_ = left;
        } else {
            tried_.insert(world().entity(item).id);
            goal_.reset();
        }
    }

    /// Shoots a prop as soon as it is in sight, from as far as there is room for.
    bool demolish(int prop) {
        const FixedVec2 offset = world().state(prop).position - player().position;
        if (!world().state(prop).isAlive()) {
            return true;
        }
        if (!isArmed() || length(offset) > Fixed::fromInt(fightingRange) ||
            traceShot(*game_, unit(offset)).entity != prop) {
            return false;
        }
        face(offset);
        const FixedVec2 away = unit(offset) * Fixed::fromInt(-1);
        if (world().entity(prop).type->damage == 0 || length(offset) > blastRadius || !dodge(away)) {
            shoot(offset);
        }
        return true;
    }

    void walkInto(Cell next) {
        if (shutDoorAt(world(), next) != nothing) {
            use(next);
            return;
        }
        // It looks a little further along the way than it steps, so that it takes corners smoothly.
        const Cell ahead = route_.size() > 2 ? route_[route_.size() - 3] : next;
        face(toward(canSee(world(), player().position, world().terrain().centre(ahead)) ? ahead : next));
        heading_ = unit(toward(next));
    }

    void use(Cell neighbour) {
        const bool isFacing = face(toward(neighbour));
        heading_ = toward(cell_) * Fixed::fromInt(2);
        // It lifts its hand in time, since a second push would go on to whatever comes next.
        if (isFacing && game_->now - usedAt_ > ticksPerSecond / 2) {
            input_.held.set(Action::Use);
            usedAt_ = game_->now;
        }
        usedAt_ = std::min(usedAt_, game_->now);
    }

    const GameState* game_ = nullptr;
    Input input_;
    /// One shorter than a cell is taken slowly.
    FixedVec2 heading_;
    Progress never_;
    /// What it saw last tick.
    int expected_ = 0;
    std::shared_ptr<const EntityTable> entities_;
    Layer walls_;
    std::uint64_t progress_ = 0;
    Cell cell_ = noCell;

    std::optional<Step> goal_;
    /// The goal is for a pickup, and no part of the puzzle.
    bool isFetching_ = false;
    /// The next cell last.
    std::vector<Cell> route_;
    std::vector<Step> plan_;
    std::set<EntityId> tried_;
    int idleSince_ = 0;
    int usedAt_ = -ticksPerSecond;
    bool dodgesLeft_ = false;
    bool gaveUp_ = false;
};

} // namespace

std::unique_ptr<Bot> createGridBot() {
    return std::make_unique<GridBot>();
}

} // namespace diorama::grid
