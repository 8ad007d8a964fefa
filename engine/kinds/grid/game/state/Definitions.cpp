#include "engine/kinds/grid/game/state/Definitions.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/play/Game.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int formatVersion = 1;
constexpr std::array<std::pair<std::string_view, Role>, 13> builtIn{{{"marker", Role::Marker},
                                                                     {"lift", Role::Lift},
                                                                     {"decal", Role::Decal},
                                                                     {"sound", Role::Sound},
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
constexpr std::array definedRoles{Role::Enemy, Role::Weapon, Role::Pickup,  Role::Prop, Role::Character,
                                  Role::Door,  Role::Switch, Role::Trigger, Role::Exit, Role::Player};
constexpr std::size_t mostRecords = 16;

/// Null if there is none.
const EntityType* roleNamed(std::string_view key) {
    const std::vector<EntityType>& roles = definitionRoles();
    const auto role = std::find_if(roles.begin(), roles.end(), [&](auto& each) { return each.key == key; });
    return role == roles.end() ? nullptr : &*role;
}

/// Has the default for what is absent or wrong, in records too. What is wrong goes to `verdict`.
Properties valuesOf(const std::vector<PropertySpec>& specs, const Properties& given, Result<>& verdict) {
    Properties values;
    for (const PropertySpec& spec : specs) {
        if (const Value& value = given[spec.key]; !value.isNull() && !spec.accepts(value)) {
            verdict = fail(Message::tr("“%1” cannot be %2").arg(spec.key).arg(toJson(value)));
        }
        values.set(spec.key, spec.in(given));
        if (spec.type != PropertySpec::Type::Records) {
            continue;
        }
        Value::List records;
        for (const Value& record : spec.in(given).list()) {
            records.emplace_back(valuesOf(spec.fields, record.object(), verdict));
        }
        if (records.size() > mostRecords) {
            verdict = fail(Message::tr("“%1” can have at most %2 items").arg(spec.key).arg(mostRecords));
            records.resize(mostRecords);
        }
        values.set(spec.key, std::move(records));
    }
    return values;
}

void fillAttacks(Definition& made, const Properties& values) {
    const bool isWeapon = made.role == Role::Weapon;
    static_cast<AttackSpec&>(made) = AttackSpec::from(values, isWeapon);
    for (const Value& attack : values["attacks"].list()) {
        made.moreAttacks.push_back(AttackSpec::from(attack.object(), isWeapon));
    }
}

void fillCreature(Definition& made, const Properties& values) {
    made.alertSound = values["alert_sound"].text();
    made.painSound = values["pain_sound"].text();
    made.dieSound = values["die_sound"].text();
    for (const Value& stage : values["phases"].list()) {
        made.stages.push_back({stage["below"].integer(), perTick(stage["speed"]), stage["sprite"].text()});
    }
    for (const Value& drop : values["drops"].list()) {
        made.drops.push_back({lowerCase(drop["type"].text()), drop["chance"].integer()});
    }
    made.sight = values["sight"].integer();
    made.guard = values["guard"].integer();
    made.flying = Fixed::from(values["flying"].number());
    made.flinch = values["flinch"].integer();
    made.flee = values["flee"].integer();
    made.overkill = values["overkill"].integer();
    made.brightness = values["brightness"].integer();
    made.reach = made.role == Role::Prop ? values["reach"].integer() : 0;
    made.tint = Colour::parse(values["tint"].text()).value_or(made.tint);
    made.waver = waverIn(values);
    made.hangs = values["hangs"].flag();
    made.boss = values["boss"].flag();
    made.solid = values["solid"].flag();
}

void fillItem(Definition& made, const Properties& values) {
    const std::string ammoCounter = made.role == Role::Weapon ? made.ammoCounter : "ammo";
    made.ammo = ammoCounter == "ammo" ? values["ammo"].integer() : 0;
    if (made.isCollectable()) {
        made.gives = {{"health", made.health}, {ammoCounter, values["ammo"].integer()}};
    }
    for (const auto& gift : values["gives"].object()) {
        made.gives.push_back({lowerCase(gift.first), gift.second.integer()});
    }
    std::erase_if(made.gives,
                  [&](const Gift& gift) { return gift.counter.empty() || (gift.amount == 0 && made.isCollectable()); });
    made.handSprite = values["hand_sprite"].text();
    made.slot = values["slot"].integer();
    made.magazine = values["magazine"].integer();
    made.magazineTicks = ticksIn(values["magazine_reload"]);
    for (std::size_t power = 0; power < powerCount; ++power) {
        made.power = powers()[power].key == values["power"].text() ? static_cast<Power>(power) : made.power;
    }
    made.carried = values["carried"].flag();
    made.treasure = values["treasure"].flag();
}

/// `values` has only what the role allows, in range.
void fill(Definition& made, const Properties& values) {
    if (!values["name"].text().empty()) {
        made.name = values["name"].text();
    }
    made.sprite = values["sprite"].text();
    made.rules = values["rules"];
    made.health = values["health"].integer();
    made.speed = perTick(values["speed"]);
    made.lastingTicks = ticksIn(values["seconds"]);
    fillAttacks(made, values);
    fillCreature(made, values);
    fillItem(made, values);
    made.frameTexture = values["frame"].text();
    made.onSprite = values["on_sprite"].text();
    made.closeSound = values["close_sound"].text();
    made.lockedSound = values["locked_sound"].text();
    made.keyCounter = lowerCase(values["key"].text());
    made.transparency = transparencyIn(values);
    made.slide = slideIn(values);
    made.runSpeed = perTick(values["run_speed"]);
    made.protection = values["protection"].integer();
}

/// The door, the switch, the exit and the player are their roles' defaults.
Definition builtInDefinition(std::string_view key, Role role) {
    Definition made;
    made.key = key;
    made.role = role;
    if (const EntityType* defaults = roleNamed(key)) {
        fill(made, withDefaults(defaults->properties));
    }
    return made;
}

} // namespace

const Stage* Definition::stageAfter(int damageTaken) const {
    const Stage* latest = nullptr;
    for (const Stage& stage : stages) {
        if (isDownTo(stage.belowHealth, damageTaken) &&
            (latest == nullptr || stage.belowHealth <= latest->belowHealth)) {
            latest = &stage;
        }
    }
    return latest;
}

Role builtInRole(std::string_view type) {
    const std::string key = lowerCase(type);
    for (const auto& [name, role] : builtIn) {
        if (name == key) {
            return role;
        }
    }
    return Role::Marker;
}

Definitions::Definitions(Assets& assets)
    : player_(builtInDefinition("player", Role::Player)), revision_(assets.revision()) {
    for (const auto& [key, role] : builtIn) {
        definitions_[std::string(key)] = builtInDefinition(key, role);
    }
    for (const std::string& path : assets.list("entities")) {
        if (!lowerCase(path).ends_with(".json")) {
            continue;
        }
        if (const Result<> done = read(assets, path); !done) {
            errors_.push_back(done.error().in(path));
        }
    }
    for (const auto& entry : definitions_) {
        for (const Drop& drop : entry.second.drops) {
            if (!(*this)[drop.type].canBeSpawned()) {
                errors_.push_back(fail(Message::tr("“%1” is no type that can be dropped").arg(drop.type),
                                       "entities/" + entry.first + ".json")
                                      .value());
            }
        }
    }
    for (int slot = 1; slot <= slotCount; ++slot) {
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
    const EntityType* role = roleNamed((*file)["role"].text());
    if (role == nullptr) {
        return fail(
            Message::tr("“role” must be enemy, weapon, pickup, prop, character, door, switch, plate, exit or player"));
    }
    Definition made;
    made.key = lowerCase(baseName(path));
    made.role = definedRoles[role - definitionRoles().data()];
    made.roleKey = role->key;
    made.name = baseName(path);
    Result<> verdict;
    fill(made, valuesOf(role->properties, file->object(), verdict));
    if (made.role == Role::Weapon && made.moreAttacks.size() > 1) {
        verdict = fail(Message::tr("a weapon can have only one second fire"));
    }
    if (made.role == Role::Player) {
        if (!player_.roleKey.empty()) {
            return fail(Message::tr("“%1” defines the player already").arg(player_.key));
        }
        player_ = std::move(made);
        return verdict;
    }
    // Projects had types of these names before any was built in.
    if (builtInRole(made.key) >= Role::Lift && (*this)[made.key].roleKey.empty()) {
        definitions_.erase(made.key);
    }
    const bool isNew = definitions_.emplace(made.key, made).second;
    if (!isNew) {
        return fail(Message::tr("there is already an entity type “%1”").arg(made.key));
    }
    return verdict;
}

Message Definition::label() const {
    static const std::array stock{
        Message::tr("Ammunition"), Message::tr("Ammunition box"), Message::tr("Barrel"),   Message::tr("Brazier"),
        Message::tr("Colossus"),   Message::tr("Column"),         Message::tr("Guide"),    Message::tr("Hanging lamp"),
        Message::tr("Health"),     Message::tr("Medkit"),         Message::tr("Palm"),     Message::tr("Pistol"),
        Message::tr("Repeater"),   Message::tr("Scarab"),         Message::tr("Sentinel"), Message::tr("Shotgun"),
        Message::tr("Terminal"),   Message::tr("Treasure"),       Message::tr("Urn")};
    const auto found = std::find_if(stock.begin(), stock.end(), [&](const Message& one) { return one.text() == name; });
    return found != stock.end() ? *found : Message::verbatim(name);
}

Schema Definitions::schema() const {
    Schema schema = gridSchema();
    std::erase_if(schema.entityTypes, [&](const EntityType& type) { return !(*this)[type.key].roleKey.empty(); });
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
