#pragma once

#include "engine/kinds/tank/game/Navigator.h"
#include "engine/logic/Host.h"

namespace diorama::tank {

using logic::nobody;

/// What a tank that drives itself has decided.
struct AiState {
    enum class Tactic : std::uint8_t {
        Roam,
        Hunt,
        Raid,
        March, ///< A rule has sent it to its destination.
    };
    static constexpr int mostPatience = 4;

    Tactic tactic = Tactic::Roam;
    FixedVec2 destination;
    Route route;
    int ticksToRethink = 0;
    int ticksToReplan = 0;
    /// Doubles the search while routes fall short, up to `mostPatience` times.
    int patience = 0;
    int ticksStuck = 0;
    int ticksAiming = 0;
    bool seesPlayer = false;
};

/// A tank or the base.
struct Unit {
    static constexpr int longAgo = -1000;

    /// One of the battle's `types`.
    const TankType* type = nullptr;
    FixedVec2 position = {};
    /// Where it wants to face, and how far it has turned.
    Heading heading = Heading::North;
    Angle yaw = 0;
    /// It rolls this way until its speed is spent, whichever way it faces.
    Heading course = Heading::North;
    Fixed speed = {};
    int health = 0;
    int age = 0;
    int ticksToReload = 0;
    int ticksShielded = 0;
    /// Ages, for the view's recoil and flashes.
    int firedAt = longAgo;
    int hurtAt = longAgo;
    AiState ai = {};
    /// Whose tank it is.
    int player = nobody;
    /// A teleport takes it only as it drives on.
    bool isOnTeleport = false;
    /// The key of the bonus that it leaves behind, or empty.
    std::string carries = {};
    /// The point that it came from, for edits. The battle never looks at it.
    EntityId origin = noEntity;
    /// To a designer's rules. It has no id in a level that has no rules, nor if it is a player's or the base.
    std::string name = {};
    EntityId id = noEntity;

    /// For this long after it appears, an enemy neither acts nor can be hurt.
    static constexpr int arrivalTicks = 50;
    static constexpr int turnPerTick = quarterTurn / 4;

    static Unit at(const TankType& type, FixedVec2 position, Heading heading, EntityId origin);

    bool isEnemy() const { return type->side == Side::Enemy; }
    bool isBase() const { return type->side == Side::Base; }
    /// An enemy or a friend, which leaves the battle as it dies.
    bool isExtra() const { return type->side < Side::Player; }
    bool isAlive() const { return health > 0; }
    bool isArriving() const { return isExtra() && age < arrivalTicks; }
    const Phase& phase() const;
    /// The short way round, clockwise if positive.
    int turnTo(Heading way) const { return static_cast<std::int16_t>(yawOf(way) - yaw); }
    bool hasTurned() const { return yaw == yawOf(heading); }
    bool canFire() const { return ticksToReload == 0 && hasTurned(); }
    Fixed half() const { return halfOfSize(type->size); }
    Box body() const { return Box::around(position, half()); }
    /// At once, as a teleport does.
    void putAt(FixedVec2 place);
};

/// What a tank is told for one tick, by a player, the bot or its own brain.
struct Order {
    std::optional<Heading> heading;
    /// If not, it only turns.
    bool drives = true;
    bool fires = false;
};

} // namespace diorama::tank
