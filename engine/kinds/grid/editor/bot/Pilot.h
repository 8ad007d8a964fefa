#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

#include <span>

namespace diorama::grid {

/// The bot's hands: turns walking, using and fighting into one tick's input. Call `begin`, some of the rest, and `end`.
class Pilot {
public:
    /// In cells.
    static constexpr int fightingRange = 12;

    /// `game` lasts until `end`. With frozen enemies, it fights only those that are in its way.
    void begin(const GameState& game, Cheats cheats);
    Input end();

    /// The nearest enemy that a shot would reach, or `nothing`. `quarry` is one that it is after.
    int threat(int quarry) const;
    /// Shoots at an enemy. Where there is no standing and fighting, `goOn` does the walking.
    void fight(int enemy, const std::function<void()>& goOn);
    /// Shoots at an entity from as far as there is room for. False if no shot would reach it.
    bool demolish(int target);
    /// Takes the next cell of a route, which is its last, and opens a door that is there.
    void follow(std::span<const Cell> route);
    /// The same at a run, and straight across where the route zigzags.
    void hurry(std::span<const Cell> route);
    void use(Cell neighbour);
    void useAt(FixedVec2 point);
    void headFor(FixedVec2 point) { heading_ = point - player().position; }
    void run() { input_.held.set(Action::Run); }

    bool isArmed() const { return reach() > Fixed(); }
    /// In this tick.
    bool hasSpentAmmo() const { return hasSpentAmmo_; }
    bool hasUsed() const { return input_.held.has(Action::Use); }

private:
    const World& world() const { return game_->world; }
    const Player& player() const { return game_->player; }
    Cell cell() const { return world().terrain().cellAt(player().position); }
    FixedVec2 toward(Cell cell) const { return world().terrain().centre(cell) - player().position; }

    /// Of the weapons that it can pay for.
    Fixed reach() const;
    bool face(FixedVec2 heading);
    bool canDodge(FixedVec2 heading) const;
    bool dodge(FixedVec2 heading);
    void shoot(FixedVec2 offset);
    void evade();

    const GameState* game_ = nullptr;
    bool areEnemiesFrozen_ = false;
    Input input_;
    /// One shorter than a cell is taken slowly.
    FixedVec2 heading_;
    bool hasSpentAmmo_ = false;
    int usedAt_ = -ticksPerSecond;
    bool dodgesLeft_ = false;
};

/// How many cells out of its way the bot will go for what an entity gives, as the player stands.
int longestDetourFor(const GameState& game, int index);

} // namespace diorama::grid
