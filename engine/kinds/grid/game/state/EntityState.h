#pragma once

#include "engine/kinds/grid/game/state/EntityTable.h"

namespace diorama::grid {

/// Saves store these numbers, so new ones go last.
enum class Phase : std::uint8_t {
    Waiting, ///< Absent until it is fired.
    Idle,
    Chasing,
    Attacking,
    Flinching,
    Dying,
    Dead, ///< An enemy's body, which stays.
    Gone,
    Opening,
    Open,
    Closing,
};

/// What play has made of an entity.
struct EntityState {
    FixedVec2 position;
    /// A unit vector.
    FixedVec2 facing;
    /// How far a door has slid or a lift has gone, from 0 to 1.
    Fixed open = {};
    int damageTaken = 0;
    /// The ticks by which this phase has advanced. A chase advances only while the enemy moves.
    int timer = 0;
    /// Ticks until an enemy can attack, or a lift sets off.
    int cooldown = 0;
    /// While it `walks`: where it is going, and the next point on the way there.
    FixedVec2 goal = {};
    FixedVec2 waypoint = {};
    /// The point of its patrol that it goes to next.
    int leg = 0;
    /// The number of the attack that an enemy chose last.
    std::uint8_t attack = 0;
    Phase phase = Phase::Idle;
    /// A switch or a lamp is the other way from how it was placed.
    bool toggled = false;
    /// A trigger or a moving wall has gone off, or a link or a rule has moved a lift.
    bool spent = false;
    /// A link or a rule has opened a door, which stays open.
    bool heldOpen = false;
    /// A rule has closed a door, which waits only for its doorway to clear.
    bool mustClose = false;
    /// A creature is on its way to `goal`.
    bool walks = false;
    /// A body's ammunition has been taken.
    bool looted = false;
    /// It is among `World::changed`.
    bool changed = false;

    static EntityState atStart(const PlacedEntity& entity) {
        EntityState state{entity.position, direction(entity.angle)};
        state.phase = entity.waits ? Phase::Waiting : Phase::Idle;
        return state;
    }

    bool isAlive() const { return phase >= Phase::Idle && phase <= Phase::Flinching; }
    /// Neither yet to appear, nor dead, taken or removed.
    bool isPresent() const { return isAlive() || phase > Phase::Gone; }
    /// Whether the one flag that its role uses is set.
    bool isLatched() const { return toggled || spent || heldOpen || looted; }
    void enter(Phase next) {
        phase = next;
        timer = 0;
    }
};

} // namespace diorama::grid
