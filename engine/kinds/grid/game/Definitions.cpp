#include "engine/kinds/grid/game/Definitions.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/play/Game.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int formatVersion = 1;
constexpr std::array<std::pair<std::string_view, Role>, 10> builtIn{{{"marker", Role::Marker},
                                                                     {"player_start", Role::Start},
                                                                     {"exit", Role::Exit},
                                                                     {"door", Role::Door},
                                                                     {"key", Role::Key},
                                                                     {"lamp", Role::Lamp},
                                                                     {"switch", Role::Switch},
                                                                     {"trigger", Role::Trigger},
                                                                     {"teleport", Role::Teleport},
                                                                     {"moving_wall", Role::MovingWall}}};
/// In the order of `definitionRoles`.
constexpr std::array definedRoles{Role::Enemy, Role::Weapon, Role::Pickup, Role::Prop};

/// `values` has only what the role allows, in range.
void fill(Definition& made, const Properties& values) {
    if (!values["name"].text().empty()) {
        made.name = values["name"].text();
    }
    made.sprite = values["sprite"].text();
    made.handSprite = values["hand_sprite"].text();
    made.sound = values["sound"].text();
    made.alertSound = values["alert_sound"].text();
    made.painSound = values["pain_sound"].text();
    made.dieSound = values["die_sound"].text();
    if (values["attack"].text() == "bullet") {
        made.attack = Attack::Bullet;
    } else if (values["attack"].text() == "missile") {
        made.attack = Attack::Missile;
        made.missileSprite = values["missile_sprite"].text();
    }
    made.health = values["health"].integer();
    made.damage = values["damage"].integer();
    made.reloadTicks = Value(values["reload"].number() * ticksPerSecond).integer();
    made.speed = Fixed::from(values["speed"].number() / ticksPerSecond);
    made.sight = values["sight"].integer();
    made.flinch = values["flinch"].integer();
    made.ammo = values["ammo"].integer();
    made.ammoUse = values["ammo_use"].integer();
    made.slot = values["slot"].integer();
    made.pellets = values["pellets"].integer();
    made.spread = angleFromDegrees(values["spread"].number());
    made.brightness = values["brightness"].integer();
    made.reach = values["reach"].integer();
    made.carried = values["carried"].flag();
    made.treasure = values["treasure"].flag();
    made.solid = values["solid"].flag();
    made.rules = values["rules"];
}

} // namespace

Role builtInRole(std::string_view type) {
    const std::string key = lowerCase(type);
    for (const auto& [name, role] : builtIn) {
        if (name == key) {
            return role;
        }
    }
    return Role::Marker;
}

Definitions::Definitions(Assets& assets) : revision_(assets.revision()) {
    for (const auto& [key, role] : builtIn) {
        definitions_[std::string(key)] = {std::string(key), role};
    }
    for (const std::string& path : assets.list("entities")) {
        if (!lowerCase(path).ends_with(".json")) {
            continue;
        }
        if (const Result<> done = read(assets, path); !done) {
            errors_.push_back(done.error().in(path));
        }
    }
    for (int slot = 1; slot <= 6; ++slot) {
        for (const auto& entry : definitions_) {
            if (entry.second.slot == slot && weapons_.size() < mostWeapons) {
                weapons_.push_back(&entry.second);
            }
        }
    }
}

Result<> Definitions::read(Assets& assets, const std::string& path) {
    DIORAMA_TRY(file, assets.data(path));
    DIORAMA_CHECK(checkFormatVersion((*file)["version"], formatVersion));
    const std::vector<EntityType>& roles = definitionRoles();
    const std::string& wanted = (*file)["role"].text();
    const auto role = std::find_if(roles.begin(), roles.end(), [&](auto& each) { return each.key == wanted; });
    if (role == roles.end()) {
        return fail(Message::tr("“role” must be enemy, weapon, pickup or prop"));
    }
    Definition made{lowerCase(baseName(path)), definedRoles[role - roles.begin()], role->key,
                    std::string(baseName(path))};
    Properties values;
    Result<> verdict;
    for (const PropertySpec& spec : role->properties) {
        values.set(spec.key, spec.in(file->object()));
        if (const Value& given = (*file)[spec.key]; !given.isNull() && !spec.accepts(given)) {
            verdict = fail(Message::tr("“%1” cannot be %2").arg(spec.key).arg(toJson(given)));
        }
    }
    fill(made, values);
    const bool isNew = definitions_.emplace(made.key, made).second;
    if (!isNew) {
        return fail(Message::tr("there is already an entity type “%1”").arg(made.key));
    }
    return verdict;
}

Message Definition::label() const {
    static const std::array stock{Message::tr("Ammunition"),   Message::tr("Ammunition box"), Message::tr("Barrel"),
                                  Message::tr("Brazier"),      Message::tr("Colossus"),       Message::tr("Column"),
                                  Message::tr("Hanging lamp"), Message::tr("Health"),         Message::tr("Medkit"),
                                  Message::tr("Palm"),         Message::tr("Pistol"),         Message::tr("Repeater"),
                                  Message::tr("Scarab"),       Message::tr("Sentinel"),       Message::tr("Shotgun"),
                                  Message::tr("Terminal"),     Message::tr("Treasure"),       Message::tr("Urn")};
    const auto found = std::find_if(stock.begin(), stock.end(), [&](const Message& one) { return one.text() == name; });
    return found != stock.end() ? *found : Message::verbatim(name);
}

Schema Definitions::schema() const {
    Schema schema = gridSchema();
    for (const EntityType& role : definitionRoles()) {
        for (const auto& [key, type] : definitions_) {
            if (type.roleKey == role.key) {
                schema.entityTypes.push_back({key, type.label(), role.group, placedProperties(role.key), false,
                                              role.events, role.actions, role.spawns});
            }
        }
    }
    return schema;
}

const Definition& Definitions::operator[](std::string_view type) const {
    const auto found = definitions_.find(lowerCase(type));
    return (found != definitions_.end() ? found : definitions_.find("marker"))->second;
}

} // namespace diorama::grid
