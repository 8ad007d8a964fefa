#pragma once

#include "engine/kinds/tank/game/Navigator.h"

namespace diorama::tank {

/// The components that a unit can have. Distances are for one tick, and times are in ticks.
struct Drive {
    Fixed speed;
};

struct Gun {
    int reload = 0;
    Fixed shotSpeed;
};

struct Brain {
    /// How readily it roams, hunts the player and raids the base, as shares.
    int roams = 0;
    int hunts = 0;
    int raids = 0;
    /// How long a target is in line before it fires.
    int reaction = 0;
    /// Its share of the first arrivals, and of the last.
    int early = 0;
    int late = 0;
    int score = 0;
};

enum class UnitType : std::uint8_t { Player, Base, Grunt, Scout, Sniper, Heavy };
constexpr std::array<UnitType, 4> enemyTypes{UnitType::Grunt, UnitType::Scout, UnitType::Sniper, UnitType::Heavy};

constexpr std::size_t indexOfEnemy(UnitType type) {
    return static_cast<std::size_t>(type) - static_cast<std::size_t>(enemyTypes.front());
}

/// A row of the table of units.
struct Archetype {
    /// In mesh/.
    std::string_view mesh;
    int health = 0;
    std::optional<Drive> drive = {};
    std::optional<Gun> gun = {};
    std::optional<Brain> brain = {};
};

const Archetype& archetypeOf(UnitType type);

/// What an enemy has decided.
struct AiState {
    enum class Tactic : std::uint8_t { Roam, Hunt, Raid };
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

    UnitType type = UnitType::Player;
    FixedVec2 position;
    /// Where it wants to face, and how far it has turned.
    Heading heading = Heading::North;
    Angle yaw = 0;
    /// It rolls this way until its speed is spent, whichever way it faces.
    Heading course = Heading::North;
    Fixed speed;
    int health = 0;
    int age = 0;
    int ticksToReload = 0;
    int ticksShielded = 0;
    /// Ages, for the view's recoil and flashes.
    int firedAt = longAgo;
    int hurtAt = longAgo;
    AiState ai = {};
    /// The point that it came from, for edits. The battle never looks at it.
    EntityId origin = noEntity;
    /// An enemy's, to a designer's rules; none in a level that has no rules.
    EntityId id = noEntity;

    /// For this long after it appears, an enemy neither acts nor can be hurt.
    static constexpr int arrivalTicks = 50;
    static constexpr int turnPerTick = quarterTurn / 4;

    static Unit at(UnitType type, FixedVec2 position, Heading heading, EntityId origin);

    const Archetype& archetype() const { return archetypeOf(type); }
    bool isEnemy() const { return type > UnitType::Base; }
    bool isAlive() const { return health > 0; }
    bool isArriving() const { return isEnemy() && age < arrivalTicks; }
    /// The short way round, clockwise if positive.
    int turnTo(Heading way) const { return static_cast<std::int16_t>(yawOf(way) - yaw); }
    bool hasTurned() const { return yaw == yawOf(heading); }
    bool canFire() const { return ticksToReload == 0 && hasTurned(); }
    Box body() const { return Box::around(position, tankHalf); }
};

/// What a tank is told for one tick, by the player, the bot or its own brain.
struct Order {
    std::optional<Heading> heading;
    /// If not, it only turns.
    bool drives = true;
    bool fires = false;
};

} // namespace diorama::tank
