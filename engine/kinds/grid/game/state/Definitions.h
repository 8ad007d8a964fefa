#pragma once

#include "engine/core/Assets.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/kinds/grid/game/state/AttackSpec.h"
#include "engine/world/Schema.h"

#include <map>

namespace diorama::grid {

/// What an entity does. Each before `Enemy` has a type that is built in.
enum class Role : std::uint8_t {
    Marker,
    Start,
    Exit,
    Door,
    Key,
    Lamp,
    Switch,
    Trigger,
    Teleport,
    MovingWall,
    Lift,
    Decal,
    Sound,
    Enemy,
    Weapon,
    Pickup,
    Prop,
    Character,
    /// Of the one definition that is never placed.
    Player,
};

/// What the player can have for a time: no damage taken, double damage dealt, or half as much speed again.
enum class Power : std::uint8_t { None, Shield, Strength, Speed };
constexpr std::size_t powerCount = 4;

/// An amount of a counter.
struct Gift {
    std::string counter;
    int amount = 0;
};

struct Drop {
    /// A definition's key.
    std::string type;
    /// Per cent.
    int chance = 0;
};

/// How an enemy is from some per cent of its health down.
struct Stage {
    int belowHealth = 100;
    Fixed speed;
    /// Empty for its usual one.
    std::string sprite;
};

/// One type of entity. `definitionRoles` says which of these each role uses. Its own keys make its first attack; of
/// that, other roles use `sound`, and a prop `damage` for its blast.
struct Definition : AttackSpec {
    /// Its file's name in lower case.
    std::string key;
    Role role = Role::Marker;
    /// As its file spells the role; empty for what is built in.
    std::string roleKey;
    std::string name;
    /// A texture for a door or a switch, and the face for the player.
    std::string sprite;
    /// Those that each entity of the type runs.
    Value rules;
    int health = 0;
    /// In cells a tick.
    Fixed speed;
    /// An enemy's further attacks, or a weapon's second fire.
    std::vector<AttackSpec> moreAttacks;

    // Enemies, characters and props.
    std::string alertSound;
    std::string painSound;
    std::string dieSound;
    std::vector<Stage> stages;
    std::vector<Drop> drops;
    /// In cells.
    int sight = 0;
    int guard = 0;
    Fixed flying;
    /// Per cent: the chance to flinch, and the health from which down it flees.
    int flinch = 0;
    int flee = 0;
    int overkill = 0;
    int brightness = 0;
    /// Of its light.
    int reach = 0;
    Colour tint = Colour::rgb(0xFFFFFF);
    Waver waver = Waver::Steady;
    bool hangs = false;
    bool boss = false;
    bool solid = false;

    // Weapons and pickups.
    /// All that taking one gives, `health` and `ammo` included; or what the player starts with.
    std::vector<Gift> gives;
    /// How much of the counter "ammo" it gives, or an enemy's body does.
    int ammo = 0;
    std::string handSprite;
    int slot = 0;
    /// In shots.
    int magazine = 0;
    int magazineTicks = 0;
    Power power = Power::None;
    /// For which a power lasts, or a door stays open.
    int lastingTicks = 0;
    bool carried = false;
    bool treasure = false;

    // Doors, switches and plates.
    std::string frameTexture;
    std::string onSprite;
    std::string closeSound;
    std::string lockedSound;
    std::string keyCounter;
    Transparency transparency = Transparency::Solid;
    Slide slide = Slide::Aside;

    // The player.
    Fixed runSpeed;
    /// Per cent.
    int protection = 0;

    int attackCount() const { return 1 + static_cast<int>(moreAttacks.size()); }
    /// One that it lacks is its first.
    const AttackSpec& attackAt(int number) const {
        return number > 0 && number < attackCount() ? moreAttacks[number - 1] : static_cast<const AttackSpec&>(*this);
    }
    /// Whether so much damage leaves it with at most this per cent of its health.
    bool isDownTo(int perCent, int damageTaken) const { return (health - damageTaken) * 100 <= health * perCent; }
    /// Null while it is as usual.
    const Stage* stageAfter(int damageTaken) const;
    bool burstsAfter(int damageTaken) const { return overkill > 0 && damageTaken - health >= overkill; }
    /// The name, in the editor's language if it is that of a stock definition.
    Message label() const;
    bool isCollectable() const { return role == Role::Key || role == Role::Weapon || role == Role::Pickup; }
    /// Whether it walks, and so is in no one cell.
    bool isCreature() const { return role == Role::Enemy || role == Role::Character; }
    bool canBeSpawned() const { return isCollectable() || isCreature() || role == Role::Prop || role == Role::Exit; }
    /// Whether a rule can put it elsewhere.
    bool isPortable() const { return canBeSpawned() || role == Role::Lamp || role == Role::Marker; }
};

/// The role of a type that is built in, in any case of letters; `Role::Marker` for any other.
Role builtInRole(std::string_view type);

/// Every type of entity that a project has.
class Definitions {
public:
    static constexpr std::size_t mostWeapons = 32;

    explicit Definitions(Assets& assets);
    Definitions(const Definitions&) = delete;
    Definitions& operator=(const Definitions&) = delete;

    /// The case of ASCII letters does not matter, and a type that is not defined is a marker.
    const Definition& operator[](std::string_view type) const;
    /// What is built in, with the project's own types.
    Schema schema() const;
    /// In order of slot.
    const std::vector<const Definition*>& weapons() const { return weapons_; }
    /// The project's, or else one with the defaults.
    const Definition& player() const { return player_; }
    /// By key.
    const std::map<std::string, Definition, std::less<>>& all() const { return definitions_; }
    /// The files that could not be read.
    const std::vector<Error>& errors() const { return errors_; }
    std::uint64_t revision() const { return revision_; }

private:
    Result<> read(Assets& assets, const std::string& path);

    std::map<std::string, Definition, std::less<>> definitions_;
    std::vector<const Definition*> weapons_;
    Definition player_;
    std::vector<Error> errors_;
    std::uint64_t revision_;
};

} // namespace diorama::grid
