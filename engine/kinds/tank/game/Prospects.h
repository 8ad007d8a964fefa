#pragma once

#include "engine/kinds/tank/game/Landmarks.h"
#include "engine/kinds/tank/game/Navigator.h"
#include "engine/logic/Program.h"

#include <set>

namespace diorama::tank {

/// What may yet happen in a level, were each of its rules to run.
struct Prospects {
    /// `inUse` are the keys of the tanks and bonuses that can appear.
    Prospects(const logic::Program& program, const Landmarks& landmarks, const Definitions& types,
              const std::vector<std::string>& inUse);

    bool may(std::string_view action) const { return actions.contains(action); }
    bool mayRuleWin() const { return may("win") || may("go"); }
    /// With every gate open and every bridge down.
    Obstacles atBest(Obstacles obstacles) const;

    std::set<std::string_view> actions;
    /// By rules, or by bonuses.
    std::set<std::string> changedCounters;
    /// The objects that rules open or remove.
    std::vector<Landmark> gates;
    /// A player may come by a gun that breaks steel, or another tank has one.
    bool offersCannon = false;
    /// One may come from a rule, a block or chance, and so even when no tank is left to drop it.
    bool offersCannonAnyTime = false;
    /// A rule speaks of a type that is drawn by chance, so it must be known which tanks are to come.
    bool countsTypes = false;
};

bool givesCannon(const BonusType* bonus);

/// Whether a player at one place could drive to a tank at another, or have it in their line of fire. A level too vast
/// to search gives true. `ways` is for the usual size of tank, and for these obstacles.
bool canBeFought(const Obstacles& obstacles, Navigator& ways, FixedVec2 tank, FixedVec2 player);

} // namespace diorama::tank
