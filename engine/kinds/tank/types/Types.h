#pragma once

#include "engine/core/Colour.h"
#include "engine/core/Fixed.h"
#include "engine/core/Value.h"

#include <optional>

namespace diorama::tank {

/// What a project can define. Distances are for one tick, and times are in ticks.

/// How one is drawn. The files are named as a level names them.
struct Look {
    std::string mesh;
    std::string material;
    Colour tint;
    /// In degrees about Y, and in degrees a second.
    float turn = 0;
    float spin = 0;
    /// The model is scaled to the room that it takes, and stood on the ground.
    bool fits = false;
};

struct Drop {
    std::string type;
    /// In per cent.
    int chance = 0;
};

/// What all three roles have.
struct Type {
    /// Its file's name, in lower case.
    std::string key;
    std::string name;
    /// What stands for it in a game's hash.
    std::uint64_t code = 0;
    Look look;
    int score = 0;
    std::vector<Drop> drops;
    Value rules;
};

struct Gun {
    /// None for a tank that has no gun.
    int barrels = 0;
    int reload = 0;
    Fixed shotSpeed;
    int damage = 0;
    bool firesAllRound = false;
    bool isCannon = false;
};

/// How a tank fights, from some share of its health down.
struct Phase {
    /// In per cent.
    int below = 100;
    Fixed speed;
    Gun gun;
    Colour tint;
};

struct Brain {
    /// How readily it roams, hunts the player and raids the base, as shares.
    int roams = 0;
    int hunts = 0;
    int raids = 0;
    /// How long a target is in line before it fires.
    int reaction = 0;
};

/// The first two are in the order of the choices of "side".
enum class Side : std::uint8_t { Enemy, Friend, Player, Base };

/// In blocks a side.
constexpr int usualTankSize = 2;
constexpr int largestTankSize = 6;

/// Half a tank's width and length, so that it just fits a gap of as many blocks as its size.
constexpr Fixed halfOfSize(int size) {
    return Fixed::fromInt(size) - Fixed::from(0.2);
}

struct TankType : Type {
    Side side = Side::Enemy;
    int health = 0;
    int size = usualTankSize;
    bool isBoss = false;
    /// Of its icon in the readouts.
    Colour colour;
    /// The first is how it begins, and the rest follow by falling health.
    std::vector<Phase> phases;
    Brain brain;
    /// Its share of the first tanks that are drawn by chance, and of the last.
    int early = 0;
    int late = 0;

    bool drives() const { return phases.front().speed.raw > 0; }
    /// Whether a mission waits for its end. One that never moves is part of the arena.
    bool isCounted() const { return side == Side::Enemy && (drives() || isBoss); }
};

struct BonusType : Type {
    /// In the order of the choices of "power".
    enum class Power : std::uint8_t { None, Shield, Freeze, Bomb, Fortify };

    Power power = Power::None;
    int duration = 0;
    bool repairs = false;
    /// Amounts, by a counter's name.
    Properties gives;
    /// Its share of the bonuses that are drawn by chance.
    int share = 0;
};

/// In the order of the choices of "acts_as".
enum class Block : std::uint8_t { Solid, Decoration, Water, Bush, Ice, Bridge, Conveyor, Mine, Teleport, Area };

/// It holds for every object that has its material.
struct BlockType : Type {
    Block block = Block::Solid;
    /// 0 is unbreakable. The second counts where the first is 0, and only a cannon's shots take it.
    int health = 0;
    int cannonHealth = 0;
    /// Of its blast, if the radius is not 0.
    Fixed blastRadius;
    int blastDamage = 0;
    /// Of a conveyor.
    Fixed speed;
};

} // namespace diorama::tank
