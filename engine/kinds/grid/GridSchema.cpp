#include "engine/kinds/grid/GridSchema.h"

#include "engine/core/Text.h"

namespace diorama::grid {
namespace {

using Spec = PropertySpec;

Spec hinted(Spec spec, Message hint) {
    spec.hint = std::move(hint);
    return spec;
}

Spec angle() {
    return Spec::angle("angle", Message::tr("Facing"));
}

Spec targets() {
    return hinted(
        Spec::links("targets", Message::tr("Targets")),
        Message::tr("Doors open, walls move, lamps switch, teleports fetch the player, and what waits appears."));
}

Spec message() {
    return Spec::text("message", Message::tr("Message"));
}

Spec waits() {
    return hinted(Spec::flag("waits", Message::tr("Waits")), Message::tr("Absent until a link or a rule fires it."));
}

Spec repeats() {
    return Spec::flag("repeats", Message::tr("Repeats"));
}

Spec sprite(std::string key, Message label, std::string fallback = {}) {
    return Spec::asset(std::move(key), std::move(label), "sprites", {".sprite.json"}, std::move(fallback));
}

Spec sound(std::string key, Message label, std::string fallback = {}) {
    return Spec::asset(std::move(key), std::move(label), "sounds", {}, std::move(fallback));
}

LayerSpec textures(std::string_view key, Message label, std::string partOf = {}) {
    return {std::string(key), std::move(label), LayerSpec::Type::Asset, 0, 0, {}, "textures", std::move(partOf)};
}

std::vector<LayerSpec> layers() {
    constexpr CellValue usualLight = 24;
    return {textures("walls", Message::tr("Walls")),
            textures("floor", Message::tr("Floor")),
            textures("ceiling", Message::tr("Ceiling")),
            {"light", Message::tr("Light"), LayerSpec::Type::Amount, brightestLight, usualLight},
            {"flags",
             Message::tr("Flags"),
             LayerSpec::Type::Flags,
             0,
             0,
             {{"secret", Message::tr("Secret"), Colour::rgb(0xE07BFF)},
              {"hurts", Message::tr("Hurts"), Colour::rgb(0xFF4A3A)},
              {"sky", Message::tr("Sky"), Colour::rgb(0x6EC6FF)},
              {"flicker", Message::tr("Flicker"), Colour::rgb(0xFFE94A)},
              {"push_wall", Message::tr("Push wall"), Colour::rgb(0x55F0A0)},
              {"blocks_movement", Message::tr("Blocks movement"), Colour::rgb(0xF4F4F4)},
              {"blocks_enemies", Message::tr("Blocks enemies"), Colour::rgb(0xFF9F2E)}}},
            textures(faceLayers[0], Message::tr("East faces"), "walls"),
            textures(faceLayers[1], Message::tr("South faces"), "walls"),
            textures(faceLayers[2], Message::tr("West faces"), "walls"),
            textures(faceLayers[3], Message::tr("North faces"), "walls")};
}

/// What every entity has, round its own.
std::vector<Spec> withNameAndRules(std::vector<Spec> properties) {
    properties.insert(properties.begin(), Spec::name());
    properties.push_back(Spec::rules());
    return properties;
}

/// Says what rules can hear of a built-in type or a role, and do to it.
void addWords(EntityType& type) {
    struct Words {
        std::string_view keys;
        std::string_view events;
        std::string_view actions;
        bool spawns = false;
    };
    constexpr std::array<Words, 12> table{
        {{"player_start", "entered left fired", ""},
         {"exit", "entered left used fired", "fire remove teleport", true},
         {"door", "used entered left fired", "open close fire remove"},
         {"key weapon pickup", "taken entered left used fired", "fire remove teleport", true},
         {"lamp", "entered left used fired", "open close fire remove teleport"},
         {"switch", "used fired", "open close remove"},
         {"trigger", "entered left fired", "remove"},
         {"teleport", "entered left used fired", "fire remove"},
         {"moving_wall", "used fired", "move open fire"},
         {"marker", "entered left used fired", "remove teleport"},
         {"enemy", "died hurt used entered left fired", "fire move remove teleport", true},
         {"prop", "used hurt died entered left fired", "remove teleport", true}}};
    for (const Words& words : table) {
        const std::vector<std::string_view> keys = splitWords(words.keys);
        if (std::find(keys.begin(), keys.end(), type.key) != keys.end()) {
            type.events = splitWords(words.events);
            type.actions = splitWords(words.actions);
            type.spawns = words.spawns;
        }
    }
}

std::vector<EntityType> entityTypes() {
    const Message basics = Message::tr("Basics");
    const Message logic = Message::tr("Logic");
    std::vector<Choice> locks = keyColours();
    locks.insert(locks.begin(), {"none", Message::tr("None")});
    const std::vector<Choice> sides{{"all", Message::tr("All")},
                                    {"east", Message::tr("East")},
                                    {"south", Message::tr("South")},
                                    {"west", Message::tr("West")},
                                    {"north", Message::tr("North")}};
    std::vector<EntityType> types{
        {"player_start", Message::tr("Player start"), basics, {angle()}, true},
        {"exit", Message::tr("Exit"), basics, {angle(), waits()}},
        {"door",
         Message::tr("Door"),
         basics,
         {Spec::choice("colour", Message::tr("Lock"), locks),
          hinted(Spec::flag("remote", Message::tr("Remote")), Message::tr("Only a link or a rule opens it.")),
          Spec::asset("texture", Message::tr("Texture"), "textures", {".png"})}},
        {"key",
         Message::tr("Key"),
         basics,
         {Spec::choice("colour", Message::tr("Colour"), keyColours()), angle(), waits(), targets(), message()}},
        {"lamp",
         Message::tr("Lamp"),
         basics,
         {Spec::integer("brightness", Message::tr("Brightness"), 14, 1, brightestLight),
          Spec::integer("reach", Message::tr("Reach"), 5, 1, longestLampReach),
          Spec::flag("on", Message::tr("On"), true), sprite("sprite", Message::tr("Sprite")), angle()}},
        {"switch",
         Message::tr("Switch"),
         logic,
         {targets(), message(), repeats(), Spec::choice("side", Message::tr("Side"), sides)}},
        {"trigger",
         Message::tr("Trigger area"),
         logic,
         {targets(), message(), repeats(), Spec::integer("width", Message::tr("Width"), 1, 1, largestTriggerSide),
          Spec::integer("height", Message::tr("Height"), 1, 1, largestTriggerSide)}},
        {"teleport",
         Message::tr("Teleport"),
         logic,
         {targets(), message(), angle(), Spec::flag("visible", Message::tr("Visible"), true)}},
        {"moving_wall",
         Message::tr("Moving wall"),
         logic,
         {angle(), Spec::integer("distance", Message::tr("Distance"), 1, 1, longestSlide)}},
        {"marker", Message::tr("Marker"), logic, {}},
    };
    for (EntityType& type : types) {
        type.properties = withNameAndRules(std::move(type.properties));
        addWords(type);
    }
    return types;
}

} // namespace

const std::vector<Choice>& keyColours() {
    static const std::vector<Choice> colours{{"red", Message::tr("Red"), Colour::rgb(0xF0402E)},
                                             {"green", Message::tr("Green"), Colour::rgb(0x48D848)},
                                             {"blue", Message::tr("Blue"), Colour::rgb(0x4888FF)}};
    return colours;
}

const Schema& gridSchema() {
    static const Schema schema{
        {Spec::text("title", Message::tr("Title")), Spec::asset("music", Message::tr("Music"), "sounds/music", {}),
         Spec::asset("sky", Message::tr("Sky"), "textures/sky", {".png"}, "textures/sky/desert.png"), Spec::rules()},
        layers(),
        entityTypes(),
        true};
    return schema;
}

const std::vector<EntityType>& definitionRoles() {
    const auto role = [](std::string key, Message label, Message group, std::vector<Spec> properties) {
        properties.insert(properties.begin(),
                          {Spec::text("name", Message::tr("Name")), sprite("sprite", Message::tr("Sprite"))});
        properties.push_back(Spec::rules());
        EntityType type{std::move(key), std::move(label), std::move(group), std::move(properties)};
        addWords(type);
        return type;
    };
    static const std::vector<EntityType> roles{
        role("enemy", Message::tr("Enemy"), Message::tr("Enemies"),
             {Spec::integer("health", Message::tr("Health"), 40, 1, 10'000),
              Spec::real("speed", Message::tr("Cells a second"), 1.5, 0, 8),
              Spec::choice("attack", Message::tr("Attack"),
                           {{"melee", Message::tr("Melee")},
                            {"bullet", Message::tr("Bullet")},
                            {"missile", Message::tr("Missile")}}),
              Spec::integer("damage", Message::tr("Damage"), 8, 0, 1000),
              Spec::real("reload", Message::tr("Seconds between attacks"), 1.2, 0.05, 30),
              Spec::integer("sight", Message::tr("Sight"), 14, 1, 24),
              Spec::integer("flinch", Message::tr("Chance to flinch"), 60, 0, 100),
              Spec::integer("ammo", Message::tr("Ammunition dropped"), 0, 0, 200),
              sprite("missile_sprite", Message::tr("Missile"), "sprites/plasma.sprite.json"),
              sound("alert_sound", Message::tr("Alert sound"), "sounds/sentinel_alert.sound.json"),
              sound("sound", Message::tr("Attack sound"), "sounds/scarab_attack.sound.json"),
              sound("pain_sound", Message::tr("Pain sound"), "sounds/sentinel_pain.sound.json"),
              sound("die_sound", Message::tr("Death sound"), "sounds/sentinel_die.sound.json")}),
        role("weapon", Message::tr("Weapon"), Message::tr("Weapons"),
             {sprite("hand_sprite", Message::tr("In hand"), "sprites/pistol_hand.sprite.json"),
              Spec::integer("slot", Message::tr("Slot"), 1, 1, 6),
              Spec::flag("carried", Message::tr("Carried from the start")),
              Spec::integer("damage", Message::tr("Damage"), 12, 0, 1000),
              Spec::integer("pellets", Message::tr("Pellets"), 1, 1, 16),
              Spec::real("spread", Message::tr("Spread in degrees"), 1, 0, 45),
              Spec::real("reload", Message::tr("Seconds between attacks"), 0.4, 0.05, 30),
              Spec::integer("ammo_use", Message::tr("Ammunition a shot"), 1, 0, 200),
              Spec::integer("ammo", Message::tr("Ammunition"), 10, 0, 200),
              sound("sound", Message::tr("Attack sound"), "sounds/pistol.sound.json")}),
        role("pickup", Message::tr("Pickup"), Message::tr("Pickups"),
             {Spec::integer("health", Message::tr("Health"), 0, 0, 100),
              Spec::integer("ammo", Message::tr("Ammunition"), 0, 0, 200),
              Spec::flag("treasure", Message::tr("Treasure")),
              sound("sound", Message::tr("Sound"), "sounds/pickup_ammo.sound.json")}),
        role("prop", Message::tr("Prop"), Message::tr("Props"),
             {Spec::flag("solid", Message::tr("Solid"), true),
              hinted(Spec::integer("health", Message::tr("Health"), 0, 0, 10'000),
                     Message::tr("With none, it cannot be destroyed.")),
              Spec::integer("damage", Message::tr("Blast damage"), 0, 0, 1000),
              Spec::integer("brightness", Message::tr("Brightness"), 0, 0, brightestLight),
              Spec::integer("reach", Message::tr("Reach"), 4, 1, longestLampReach)})};
    return roles;
}

std::vector<PropertySpec> placedProperties(std::string_view role) {
    if (role == "enemy") {
        return withNameAndRules(
            {angle(), waits(),
             hinted(Spec::flag("deaf", Message::tr("Deaf")), Message::tr("It wakes only when it sees the player.")),
             targets(), message()});
    }
    if (role == "prop") {
        return withNameAndRules({angle(), targets(), message()});
    }
    return withNameAndRules({angle(), waits(), targets(), message()});
}

} // namespace diorama::grid
