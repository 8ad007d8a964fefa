#pragma once

#include "engine/kinds/tank/game/TankGame.h"

#include <set>

namespace diorama::tank {

/// What the bot does for a level's rules: it answers their questions, and drives onto or shoots what they wait for.
class Errands {
public:
    using WayFinder = std::function<Route(FixedVec2 place)>;

    /// Each time that a question comes again, it tries the next answer. 0 if there is no question.
    std::uint8_t answer(const TankGame& game);

    /// Crosses off the errand in hand if the bot's tank has done it. Call it once a tick.
    void notice(const TankGame& game, const Unit& me);

    /// The way to the nearest errand that is left and can be reached. With `onlyToWin`, one whose rule wins the level.
    std::optional<Route> plan(const TankGame& game, const Unit& me, bool onlyToWin, const WayFinder& wayTo);

    /// Makes all errands new again, since a rule's `if` may hold by now.
    void beginAgain() { done_.clear(); }

private:
    std::map<std::string, int> timesAsked_;
    std::set<EntityId> done_;
    EntityId inHand_ = noEntity;
};

} // namespace diorama::tank
