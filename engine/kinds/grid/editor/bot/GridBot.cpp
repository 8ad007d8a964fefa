#include "engine/kinds/grid/editor/bot/GridBot.h"

#include "engine/kinds/grid/editor/bot/ErrandSearch.h"
#include "engine/kinds/grid/editor/bot/Interests.h"
#include "engine/kinds/grid/editor/bot/PuzzleBot.h"

namespace diorama::grid {
namespace {

/// About a second, besides a few floods of the map.
constexpr std::int64_t workOfSearch = 30'000'000;
constexpr std::int64_t workOfTrial = 45'000'000;

std::int64_t floodsOf(const Game& game, int count) {
    return std::int64_t{count} * stateOf(game).world.terrain().grid->cellCount();
}

const Progress& uncancelled() {
    static const Progress progress;
    return progress;
}

class GridBot final : public Bot {
public:
    GridBot(std::int64_t work, const Progress& progress) : budget_(work, progress) {}

    Input next(const Game& game) override {
        // A designer who watches can rewind, edit, cheat and change counters.
        const bool hasStrayed =
            rehearsal_ ? rehearsal_->hash() != game.hash() || rehearsal_->cheats != game.cheats : false;
        if (hasStrayed || stateOf(game).world.revision() != revision_) {
            revision_ = stateOf(game).world.revision();
            rehearsal_.reset();
            followsSolver_ = Interests(game.rules()->program(), stateOf(game).world.entities().keys()).empty();
        }
        if (followsSolver_ && !rehearsal_) {
            Input input = puzzleBot_.next(game);
            // Nothing hangs on the answer.
            input.answer = game.rules()->question().empty() ? 0 : 1;
            if (!puzzleBot_.hasGivenUp()) {
                return input;
            }
        }
        if (!rehearsal_ || (hasPlayedAll() && mayGetFurther())) {
            search(static_cast<const GridGame&>(game));
        }
        const Input input = played_ < tried_.inputs.size() ? tried_.inputs[played_] : Input();
        ++played_;
        std::vector<GameEvent> unheard;
        rehearsal_->tick(input, unheard);
        return input;
    }

    bool hasGivenUp() const override { return rehearsal_ && tried_.setback && hasPlayedAll() && !mayGetFurther(); }

    /// Null while it follows the solver.
    const TriedRun* tried() const { return rehearsal_ ? &tried_ : nullptr; }
    Budget& budget() { return budget_; }

private:
    bool hasPlayedAll() const { return played_ >= tried_.inputs.size(); }
    /// A long level may need several searches, each from where the last got to.
    bool mayGetFurther() const {
        return tried_.isCutShort && tried_.passesMilestone && rehearsal_->outcome() == Outcome::Unfinished;
    }

    void search(const GridGame& game) {
        const std::int64_t allowed = std::min(budget_.left(), workOfSearch + floodsOf(game, 2));
        Budget part(allowed, budget_.progress());
        tried_ = searchErrands(game, part);
        budget_.spend(allowed - part.left());
        played_ = 0;
        rehearsal_.emplace(game);
    }

    Budget budget_;
    PuzzleBot puzzleBot_{budget_};
    std::optional<int> revision_;
    bool followsSolver_ = true;
    TriedRun tried_;
    std::size_t played_ = 0;
    /// While it plays what it has tried: the game as it should now be.
    std::optional<GridGame> rehearsal_;
};

} // namespace

std::unique_ptr<Bot> createGridBot() {
    return std::make_unique<GridBot>(Budget::unlimited, uncancelled());
}

BotTrial tryWithBot(const Level& level, Assets& assets, const Progress& progress) {
    GridGame game(level, assets, {});
    game.cheats.frozenEnemies = true;
    GridBot bot(workOfTrial + floodsOf(game, 2), progress);
    const GameState& state = game.state();
    std::vector<GameEvent> unheard;
    while (game.outcome() == Outcome::Unfinished) {
        const Input input = bot.next(game);
        bot.budget().spend(Budget::tickCost + 4 * state.world.changed().size());
        const TriedRun* tried = bot.tried();
        // What the search has tried, it has tried in the real game.
        if (tried != nullptr && !tried->setback) {
            return {};
        }
        if (bot.budget().isSpent()) {
            return {Setback{Setback::Cause::Bounded, state.world.terrain().cellAt(state.player.position)}, true};
        }
        if (tried != nullptr) {
            return {tried->setback, tried->isCutShort};
        }
        unheard.clear();
        game.tick(input, unheard);
    }
    return game.outcome() == Outcome::Won ? BotTrial() : BotTrial{Setback::lossOf(state)};
}

} // namespace diorama::grid
