#pragma once

#include "engine/kinds/tank/game/Battle.h"
#include "engine/kinds/tank/game/Landmarks.h"
#include "engine/logic/Machine.h"

namespace diorama::tank {

/// What rules have done to a landmark, and whether the player is on it.
struct LandmarkState {
    enum class Stance : std::uint8_t {
        Standing,
        Open,
        Closing, ///< It returns as soon as no tank is in its way.
        Removed,
    };

    Stance stance = Stance::Standing;
    /// A bit for each player who is on it.
    std::uint8_t playersOn = 0;

    bool operator==(const LandmarkState&) const = default;
};

/// A battle's rules and all that they remember. `BattleHost` runs them.
struct BattleRules {
    /// What one version of a level gives the rules.
    struct Setup {
        Landmarks landmarks;
        std::shared_ptr<const logic::Program> program;
        /// The landmarks for whose `entered` or `left` a rule waits.
        std::vector<EntityId> watched;
        std::shared_ptr<const Prospects> prospects;
    };

    /// `scenery` has followed the level.
    BattleRules(const Level& level, Assets& assets, const Scenery& scenery, const StartConditions& start);

    /// Goes on in an edited level.
    void adopt(const Level& level, Assets& assets, const Scenery& scenery);
    /// Makes a battle that has just taken in its level, or is about to be restored, show what the rules have done.
    void applyTo(Battle& battle) const;

    LandmarkState stateOf(EntityId landmark) const;
    void setState(EntityId landmark, LandmarkState state);
    /// The battle's own hash, with what the rules add to it.
    std::uint64_t addedTo(std::uint64_t hash) const;
    void visitState(StateFields& fields);

    std::shared_ptr<const Setup> setup;
    logic::Machine machine;
    /// Those that differ from the default.
    std::map<EntityId, LandmarkState> states;
    /// As the machine was last told.
    int tanksToCome = 0;
    int arrivals = 0;
};

/// With the game's rules, a battle's counters, and the rules of the types that can appear, which are `moreTypes`.
/// `types` must outlive it.
logic::Sources battleSources(const Properties& settings, Assets& assets, const Definitions& types,
                             const std::vector<std::string>& placed);
/// Takes an object out of the battle or puts it back, as its stance says. A removed spawn point brings no more.
void showStance(Battle& battle, const Landmark& landmark, LandmarkState::Stance stance);

} // namespace diorama::tank
