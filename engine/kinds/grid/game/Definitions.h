#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Fixed.h"
#include "engine/world/Schema.h"

#include <map>

namespace diorama::grid {

/// What an entity does. The last four are those of entities/NAME.json.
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
    Enemy,
    Weapon,
    Pickup,
    Prop
};

enum class Attack : std::uint8_t { Melee, Bullet, Missile };

/// One type of entity. `definitionRoles` says which of these each role uses.
struct Definition {
    /// Its file's name in lower case.
    std::string key;
    Role role = Role::Marker;
    /// As its file spells the role; empty for what is built in.
    std::string roleKey;
    std::string name;
    std::string sprite;
    std::string handSprite;
    std::string missileSprite;
    std::string sound;
    std::string alertSound;
    std::string painSound;
    std::string dieSound;
    Attack attack = Attack::Melee;
    int health = 0;
    int damage = 0;
    int reloadTicks = 0;
    /// In cells a tick.
    Fixed speed;
    int sight = 0;
    /// Per cent.
    int flinch = 0;
    int ammo = 0;
    int ammoUse = 0;
    int slot = 0;
    int pellets = 0;
    /// To each side of the aim.
    Angle spread = 0;
    int brightness = 0;
    int reach = 0;
    bool carried = false;
    bool treasure = false;
    bool solid = false;
    /// Those that each entity of the type runs.
    Value rules;

    /// The name, in the editor's language if it is that of a stock definition.
    Message label() const;
    bool isCollectable() const { return role == Role::Key || role == Role::Weapon || role == Role::Pickup; }
    /// Whether it walks, and so is in no one cell.
    bool isCreature() const { return role == Role::Enemy; }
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
    /// The files that could not be read.
    const std::vector<Error>& errors() const { return errors_; }
    std::uint64_t revision() const { return revision_; }

private:
    Result<> read(Assets& assets, const std::string& path);

    std::map<std::string, Definition, std::less<>> definitions_;
    std::vector<const Definition*> weapons_;
    std::vector<Error> errors_;
    std::uint64_t revision_;
};

} // namespace diorama::grid
