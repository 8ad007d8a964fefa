#pragma once

#include "engine/kinds/grid/editor/bot/Errand.h"
#include "engine/kinds/grid/editor/bot/Interests.h"

namespace diorama::grid {

/// Lists what a player could do next that might bring the level on.
class ErrandFinder {
public:
    /// Both outlive it.
    ErrandFinder(const Interests& interests, Budget& budget) : interests_(interests), budget_(budget) {}

    /// Answers, exits and needed supplies first, then the rest from the nearest, and waiting last.
    std::vector<Errand> find(const GridGame& game);
    /// The nearest door that stopped the last search, or `noCell`.
    Cell shutDoor() const { return shutDoor_; }

private:
    const World& world() const { return game_->state().world; }
    int deedsFor(int index) const;
    void setToll(Cell cell, std::uint8_t toll);
    /// Sets the tolls, and finds an exit.
    void survey();
    bool hasSeenEnough() const;
    void flood();
    bool isReached(Cell cell) const { return cell != noCell && cameBy_[cell] != 0; }
    std::vector<Cell> routeTo(Cell cell);
    Cell cellBefore(Cell cell, Cell goal) const;

    void add(Errand errand, Cell goal);
    void addFor(int index);
    void addAreaErrands(int index, const Area& area, int deeds);
    void addUse(int index);
    void addKill(int index);
    void addLiftErrands(int index);
    void addWait();
    std::uint64_t nameOf(int index) const;

    const Interests& interests_;
    Budget& budget_;
    const GridGame* game_ = nullptr;
    Cell start_ = noCell;
    Cell exit_ = noCell;
    /// By cell, and cleared after each search: 1 + the side by which the flood left the cell before, and what it costs
    /// to enter one that sets something off.
    std::vector<std::uint8_t> cameBy_;
    std::vector<std::uint8_t> tolls_;
    /// Of getting to each cell that has been reached; it wraps round.
    std::vector<std::uint16_t> costs_;
    /// From the nearest.
    std::vector<Cell> reached_;
    std::vector<Cell> tolled_;
    /// Each with the side of the cell on which the wall lies.
    std::vector<std::pair<Cell, int>> pushes_;
    Cell shutDoor_ = noCell;
    std::vector<Errand> errands_;
};

} // namespace diorama::grid
