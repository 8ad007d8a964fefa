#pragma once

#include "engine/core/Progress.h"
#include "engine/kinds/grid/editor/checks/PuzzleState.h"
#include "engine/kinds/grid/game/movement/Passage.h"

#include <deque>
#include <set>

namespace diorama::grid {

/// Floods a level from the player's cell, taking keys and firing links as it meets them.
class Explorer {
public:
    enum class Mode : std::uint8_t {
        /// Does only what can close no way, and stops at the exit. All that it reaches can truly be reached.
        Safe,
        /// The same, but stops at its first step.
        OneStep,
        /// The same as `Safe`, but goes on past the exit, and trusts that each lift will come.
        Thorough,
        /// Takes every teleport and still stays, and lets walls that can move vanish. What it misses is truly out of
        /// reach.
        Optimistic,
    };
    static constexpr int allKeys = ~0;

    /// Keys not among `wantedKeys` are left where they lie.
    Explorer(PuzzleState puzzle, Mode mode, const Progress& progress, int wantedKeys = allKeys);

    /// The doors at the edge of what has been reached.
    std::vector<int> lockedDoors() const;
    /// Opens a door whatever its lock, and goes on, but takes no more keys.
    void force(int door);

    /// With these an optimistic search is told what rules could do. `run` then goes on from there.
    void admit(Cell cell);
    void signal(int target);
    /// Takes a door, a prop or a moving wall out of the way.
    void clear(int index);
    /// Touches an entity wherever it is.
    void fetch(int index);
    void giveKeys(int keys) { puzzle_.keys |= keys & wantedKeys_; }
    void win() { puzzle_.won = true; }
    void run();

    /// An optimistic search is done only once it is cancelled.
    bool isDone() const;
    bool hasSignalled(int target) const { return signalled_[target]; }
    bool mayBeHit(int index) const;
    /// The walls that an optimistic search has taken to be gone.
    const std::set<Cell>& vanished() const { return vanished_; }

    const PuzzleState& puzzle() const { return puzzle_; }
    bool hasReached(Cell cell) const { return cell != noCell && reached_[cell]; }
    /// What it did, in an order that a player could follow.
    const std::vector<Step>& steps() const { return steps_; }
    /// The risky steps that it could take from here, and did not.
    std::vector<Step> riskySteps() const;
    /// With `progressOf`, this names the puzzle's state wherever in the reached area the player stands.
    Cell lowestCell() const { return lowest_; }
    /// A reached cell at the map's edge, if there is one.
    Cell leak() const { return leak_; }
    std::size_t work() const { return work_; }

private:
    World& world() { return puzzle_.world; }
    const World& world() const { return puzzle_.world; }
    bool isOptimistic() const { return mode_ == Mode::Optimistic; }
    Barriers barriersOn(Cell from, Cell to) const {
        Mover mover = Mover::playerRoute(puzzle_.keys).careful();
        mover.waitsForLifts = mode_ >= Mode::Thorough;
        return barriersBetween(world(), from, to, mover);
    }
    void visit(Cell cell);
    /// These two return false if the matter is to be tried again later.
    bool cross(const Step& edge);
    bool touch(int index);
    void tryWall(Step edge);
    /// Fires a source by `step` if that is safe and worth it, or notes it as a risky step.
    void consider(int source, const Step& step);
    void fireOptimistically(int source);
    bool retry();
    bool destroySomething();

    PuzzleState puzzle_;
    Mode mode_;
    const Progress& progress_;
    int wantedKeys_;
    /// Stepping off the first cell cannot be taken back, as on a teleport.
    bool confined_ = false;
    std::vector<bool> reached_;
    std::deque<Cell> queue_;
    /// By entity: the sources that an optimistic search has fired, and the props that a safe one has dealt with.
    std::vector<bool> considered_;
    std::vector<bool> triedProps_;
    std::vector<bool> signalled_;
    /// Edges into doors, props and walls that may yet open, and entities that may yet appear.
    std::vector<Step> blocked_;
    std::vector<int> absent_;
    /// Enemies and props whose deaths fire links.
    std::vector<int> linkedVictims_;
    std::set<Cell> vanished_;
    std::vector<Step> steps_;
    std::vector<Step> riskySteps_;
    std::vector<Step> pushes_;
    Cell lowest_ = 0;
    Cell leak_ = noCell;
    std::size_t work_ = 0;
};

} // namespace diorama::grid
