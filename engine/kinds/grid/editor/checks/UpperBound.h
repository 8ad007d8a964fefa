#pragma once

#include "engine/kinds/grid/editor/checks/Explorer.h"
#include "engine/kinds/grid/editor/checks/RuleForecast.h"

namespace diorama::grid {

/// An over-estimate of where a player could ever get to, by all that keys, links and rules could do. What it misses is
/// proved to be out of reach.
class UpperBound {
public:
    /// `program` and `progress` outlive it. Keys not among `wantedKeys` are left where they lie.
    UpperBound(const World& world, const logic::Program& program, const Progress& progress,
               int wantedKeys = Explorer::allKeys);

    const Explorer& explorer() const { return explorer_; }
    bool mayWin() const { return isUnbounded_ || explorer_.puzzle().won; }
    /// The same, if the player also stands where a wall or a prop lands, and is put aside, perhaps beyond a lock.
    bool mayWinByChance() const;
    bool mayReach(Cell cell) const { return isUnbounded_ || explorer_.hasReached(cell); }
    bool canBeHad(int index) const;
    bool mayBeMoved(int index) const { return moved_.contains(index); }
    /// Whether rules could raise a counter, or spawn anything.
    bool mayGive(const std::string& counter) const { return forecast_.mayRaise(counter) || spawnsSupplies_; }
    /// See the solver's function of this name.
    std::vector<Cell> cutOffAmong(std::vector<Cell> cells) const;

    /// Opens a door whatever its lock, and goes on, but takes no more keys.
    void force(int door);

private:
    const World& world() const { return explorer_.puzzle().world; }
    void settle();
    bool mayHappen(std::string_view event, int index) const;
    bool reachesAny(const Area& area) const;
    void apply(const RuleForecast::Deed& deed);
    void applyTo(int target, const RuleForecast::Deed& deed);
    void spawn(const Definition& type);
    /// Returns whether any entity that drops things has turned out to be mortal.
    bool dropLoot();

    void giveRaisedKeys();
    /// Nothing if it could be anywhere.
    std::optional<std::vector<Cell>> cellsOf(const RuleForecast::Bearers& place) const;
    std::set<Cell> landingCells() const;
    std::size_t extent() const;
    void putAside(Cell cell, const std::set<Cell>& landings);

    PuzzleState start_;
    const Progress& progress_;
    Explorer explorer_;
    RuleForecast forecast_;
    /// By number: what rules could remove, and put elsewhere.
    std::set<int> removed_;
    std::set<int> moved_;
    /// The moving walls that rules could start, and those of them that could go any way.
    std::set<int> started_;
    std::set<int> steered_;
    /// Where rules could put the player.
    std::vector<RuleForecast::Bearers> arrivals_;
    /// Solid things could be put down, until they leave the player no room nearby.
    bool bringsObstacles_ = false;
    /// Those that drop things, and so far cannot die.
    std::vector<int> droppers_;
    std::set<const Definition*> spawnedTypes_;
    bool spawnsSupplies_ = false;
    /// The player could be put anywhere.
    bool isUnbounded_ = false;
};

/// For each cell, 0 if it is out of reach, or else 1 + the smallest set of coloured keys that gets a player there.
Layer keysNeeded(const World& world, const logic::Program& program, const Progress& progress);

} // namespace diorama::grid
