#include "engine/kinds/grid/editor/bot/ErrandSearch.h"

#include "engine/core/Hash.h"
#include "engine/kinds/grid/editor/bot/ErrandFinder.h"
#include "engine/kinds/grid/game/Counters.h"

#include <algorithm>
#include <deque>
#include <numeric>
#include <unordered_set>

namespace diorama::grid {
namespace {

/// Hashes of what is so in a game.
using Facts = std::vector<std::uint64_t>;

/// Of copying a game, besides its entities.
constexpr int copyCost = 400;

struct Node {
    GridGame game;
    Pilot pilot = {};
    /// How it came about.
    const Node* parent = nullptr;
    std::uint64_t errand = 0;
    std::vector<Input> inputs = {};

    Facts facts = {};
    /// How many things have happened for good.
    std::size_t milestones = 0;
    /// Those still to be tried, the next last.
    std::vector<Errand> errands = {};
    Cell shutDoor = noCell;
};

class ErrandSearch {
public:
    ErrandSearch(const GridGame& game, Budget& budget)
        : interests_(game.rules()->program(), game.state().world.entities().keys()), finder_(interests_, budget),
          budget_(budget) {
        Node root{game};
        if (game.state().now == 0) {
            // The first tick runs the rules of the start.
            runErrand({.act = Errand::Act::Wait, .amount = 1}, root.game, root.pilot, root.inputs, budget_, {});
        }
        furthest_ = &nodes_.emplace_back(std::move(root));
        if (furthest_->game.outcome() == Outcome::Lost) {
            setback_ = Setback::lossOf(furthest_->game.state());
        } else {
            admit(nodes_.back());
        }
    }

    TriedRun run() {
        while (furthest_->game.outcome() != Outcome::Won && !budget_.isSpent() &&
               (!dive_.empty() || !putOff_.empty())) {
            if (dive_.empty()) {
                diveAgain();
            } else if (dive_.back()->errands.empty()) {
                dive_.pop_back();
            } else {
                tryNext(*dive_.back());
            }
        }
        TriedRun tried;
        // A fight that is lost on the way shows more than standing still would.
        const bool endsInLoss =
            furthest_->game.outcome() != Outcome::Won && lost_ && lost_->parent->milestones >= furthest_->milestones;
        for (const Node* node = endsInLoss ? &*lost_ : furthest_; node != nullptr; node = node->parent) {
            tried.inputs.insert(tried.inputs.end(), node->inputs.rbegin(), node->inputs.rend());
        }
        std::ranges::reverse(tried.inputs);
        if (furthest_->game.outcome() != Outcome::Won) {
            tried.setback = setback_.value_or(endsInLoss ? Setback::lossOf(lost_->game.state()) : deadEnd());
            tried.isCutShort = budget_.isSpent();
            tried.passesMilestone = furthest_->milestones > nodes_.front().milestones;
        }
        return tried;
    }

private:
    /// What a player can see to have changed, and the rules can tell apart.
    Facts factsOf(const GridGame& game) const {
        const World& world = game.state().world;
        const logic::State& rules = game.rules()->state();
        Facts facts;
        const auto note = [&](const auto&... values) { facts.push_back(Hasher().add(values...).value()); };
        for (std::size_t order = 0; order < world.changed().size(); ++order) {
            const int index = world.changed()[order];
            const PlacedEntity& entity = world.entity(index);
            const EntityState& state = world.state(index);
            const bool isEnemy = entity.role() == Role::Enemy;
            const bool isBystander =
                isEnemy && entity.targets.empty() && entity.type->drops.empty() && interests_.in(entity.id, rules) == 0;
            const bool isThere = state.isPresent();
            const bool hasMoved = !entity.type->isCreature() && state.position != entity.position;
            if (entity.role() == Role::Lift) {
                note(10, entity.id, state.phase,
                     world.entities().liftAt(world.terrain().cellAt(game.state().player.position)) == index);
            } else if (!world.isSpawned(index) && !isBystander && !entity.isSwitched() &&
                       (isThere == entity.waits || state.isLatched() || hasMoved)) {
                note(1, entity.id, isThere, state.isLatched(), hasMoved ? state.position : FixedVec2());
            }
        }
        for (const SlidingWall& wall : world.slidingWalls()) {
            note(2, wall.from, wall.side, wall.distance, wall.isMoving());
        }
        std::map<std::uint64_t, int> spawned;
        for (const logic::Spawned& entity : rules.spawned) {
            ++spawned[Hasher().add(std::string_view(entity.type), std::string_view(entity.name)).value()];
        }
        for (const auto& [group, count] : spawned) {
            note(3, group, count);
        }
        for (const auto& [name, value] : game.counters()) {
            if (const std::optional<int> kind = interests_.classOf(name, value.integer())) {
                note(4, std::string_view(name), *kind);
            }
        }
        for (const auto& [key, value] : rules.counters) {
            if (const std::optional<int> kind = interests_.classOf(key.name, value); kind && key.entity != noEntity) {
                note(5, std::string_view(key.name), key.entity, *kind);
            }
        }
        for (const auto& [rule, entity] : rules.spent) {
            note(6, rule, entity);
        }
        for (const logic::Run& run : rules.waiting) {
            if (interests_.matters(*run.rule)) {
                note(7, run.rule->key, run.self, run.next);
            }
        }

        budget_.spend(8 * (facts.size() + world.changed().size()) + 100);
        return facts;
    }

    static std::size_t milestonesOf(const GridGame& game) {
        const World& world = game.state().world;
        std::size_t count = game.rules()->state().spent.size();
        for (std::size_t order = 0; order < world.changed().size(); ++order) {
            const int index = world.changed()[order];
            const bool isTaken = world.entity(index).isCollectable() && world.state(index).phase == Phase::Gone;
            count += isTaken && !world.isSpawned(index) ? 1 : 0;
        }
        return count;
    }

    /// The same for two states from which the same can be done, near enough.
    std::uint64_t hashOf(const Node& node) const {
        const GameState& state = node.game.state();
        const logic::Machine& machine = *node.game.rules();
        Hasher hasher;
        hasher.add(std::accumulate(node.facts.begin(), node.facts.end(), std::uint64_t{0}),
                   state.world.terrain().cellAt(state.player.position), machine.state().random.state,
                   state.tally.kills);
        for (const logic::Run& run : machine.state().waiting) {
            hasher.add(run.question.empty() && interests_.matters(*run.rule)
                           ? (run.due - machine.tick()) / ticksPerSecond
                           : 0);
        }
        return hasher.value();
    }

    /// False if its state is known already.
    bool admit(Node& node) {
        const Player& player = node.game.state().player;
        node.facts = factsOf(node.game);
        node.facts.push_back(Hasher().add(9, player.health / 25).value());
        for (const Definition* weapon : node.game.state().weapons()) {
            const int rounds = counterOf(node.game.state(), weapon->ammoCounter);
            node.facts.push_back(
                Hasher().add(8, std::string_view(weapon->ammoCounter), rounds / 10, rounds >= weapon->ammoUse).value());
        }
        const bool isNewState = states_.insert(hashOf(node)).second;
        if (!isNewState) {
            return false;
        }
        listErrands(node);
        node.milestones = milestonesOf(node.game);
        // After a milestone, old errands may do new things.
        if (node.milestones > mostMilestones_) {
            mostMilestones_ = node.milestones;
            seen_.clear();
        }
        const std::size_t known = seen_.size();
        seen_.insert(node.facts.begin(), node.facts.end());
        if (seen_.size() == known) {
            putOff_.emplace(node.game.state().now, &node);
            return true;
        }
        dive_.push_back(&node);
        if (std::pair(node.milestones, node.errands.size()) > std::pair(furthest_->milestones, furthestChoice_) &&
            furthest_->game.outcome() != Outcome::Won) {
            furthest_ = &node;
            furthestChoice_ = node.errands.size();
        }
        return true;
    }

    /// What has been done least on the way here comes first, so that no endless errand starves the others.
    void listErrands(Node& node) {
        node.errands = finder_.find(node.game);
        node.shutDoor = finder_.shutDoor();
        std::map<std::uint64_t, int> times;
        for (const Node* before = &node; before != nullptr; before = before->parent) {
            ++times[before->errand];
            budget_.spend(2);
        }
        std::ranges::stable_sort(node.errands, {}, [&](const Errand& errand) {
            return errand.act < Errand::Act::Enter ? 0 : times[errand.name];
        });
        std::ranges::reverse(node.errands);
        for (const Errand& errand : node.errands) {
            node.facts.push_back(errand.name);
        }
    }

    /// Starts afresh from the earliest state that showed nothing new.
    void diveAgain() {
        Node* const node = putOff_.begin()->second;
        putOff_.erase(putOff_.begin());
        seen_ = {node->facts.begin(), node->facts.end()};
        mostMilestones_ = node->milestones;
        dive_.push_back(node);
    }

    void tryNext(Node& from) {
        const Errand errand = std::move(from.errands.back());
        from.errands.pop_back();
        Node& node = nodes_.emplace_back(Node{from.game, from.pilot, &from, errand.name});
        budget_.spend(copyCost + from.game.state().world.entityCount() / 16);
        const Facts before = errand.waits() ? factsOf(from.game) : Facts();
        const std::optional<Setback> setback = runErrand(errand, node.game, node.pilot, node.inputs, budget_,
                                                         [&] { return factsOf(node.game) != before; });
        if (setback) {
            noteSetback(*setback, errand);
        }
        if (node.game.outcome() == Outcome::Won) {
            furthest_ = &node;
            return;
        }
        const bool isFatal = setback && (setback->cause == Setback::Cause::Killed || errand.act == Errand::Act::Exit);
        if (isFatal && node.game.outcome() == Outcome::Lost &&
            (!lost_ || from.milestones > lost_->parent->milestones)) {
            lost_ = node;
        }
        const bool isKept = node.game.outcome() == Outcome::Unfinished && admit(node);
        if (!isKept) {
            nodes_.pop_back();
        }
    }

    /// The first on the way to an exit says most, and after that the first want of ammunition.
    void noteSetback(const Setback& setback, const Errand& errand) {
        const int weight = errand.act == Errand::Act::Exit                                             ? 3
                           : setback.cause == Setback::Cause::NoAmmo                                   ? 2
                           : setback.cause > Setback::Cause::NoAmmo && errand.act == Errand::Act::Wait ? 1
                                                                                                       : 0;
        if (weight > setbackWeight_) {
            setbackWeight_ = weight;
            setback_ = setback;
        }
    }

    Setback deadEnd() const {
        const GameState& state = furthest_->game.state();
        return furthest_->shutDoor != noCell
                   ? Setback{Setback::Cause::ShutDoor, furthest_->shutDoor}
                   : Setback{Setback::Cause::NoWay, state.world.terrain().cellAt(state.player.position)};
    }

    Interests interests_;
    ErrandFinder finder_;
    Budget& budget_;
    std::deque<Node> nodes_;
    std::unordered_set<std::uint64_t> states_;
    /// The states that showed something new, the latest last; and the facts that this dive has seen.
    std::vector<Node*> dive_;
    std::unordered_set<std::uint64_t> seen_;
    std::size_t mostMilestones_ = 0;
    /// The others, by their tick.
    std::multimap<int, Node*> putOff_;
    /// The one that won, or else got furthest, and how many errands that had.
    const Node* furthest_ = nullptr;
    std::size_t furthestChoice_ = 0;
    /// The first that was killed, or lost on its way to an exit, after the most milestones.
    std::optional<Node> lost_;
    std::optional<Setback> setback_;
    int setbackWeight_ = 0;
};

} // namespace

TriedRun searchErrands(const GridGame& game, Budget& budget) {
    return ErrandSearch(game, budget).run();
}

} // namespace diorama::grid
