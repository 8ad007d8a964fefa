#pragma once

#include "engine/kinds/grid/editor/bot/Budget.h"
#include "engine/kinds/grid/editor/bot/Pilot.h"
#include "engine/kinds/grid/game/GridGame.h"

namespace diorama::grid {

/// One thing that a player might do next, with the walk that it takes.
struct Errand {
    /// Those before `Enter` are tried first. `Ride` is to wait on a lift that is under way.
    enum class Act : std::uint8_t { Answer, Exit, Ride, Fetch, Enter, Use, Kill, Wait };

    Act act = Act::Enter;
    /// The same for the same errand in any state of the game.
    std::uint64_t name = 0;
    /// The next cell last.
    std::vector<Cell> route = {};
    /// What is fetched, used or killed; with `Use`, `nothing` is a wall.
    int entity = nothing;
    Cell wall = noCell;
    /// The answer, or the most ticks to wait.
    int amount = 0;

    bool waits() const { return act == Act::Wait || act == Act::Ride; }
};

/// Where and why the bot got no further.
struct Setback {
    enum class Cause : std::uint8_t { NoWay, Blocked, ShutDoor, NoAmmo, Killed, Burned, LostByRule, Bounded };

    Cause cause = Cause::NoWay;
    Cell cell = noCell;

    /// Of a game that has been lost.
    static Setback lossOf(const GameState& game);
};

/// Plays an errand in a game, and adds the inputs that it took. It ends early at a question or a teleport, and a wait
/// ends once `hasChanged`. Returns what kept it from being done, if anything did.
std::optional<Setback> runErrand(const Errand& errand, GridGame& game, Pilot& pilot, std::vector<Input>& inputs,
                                 Budget& budget, const std::function<bool()>& hasChanged);

} // namespace diorama::grid
