#include "engine/kinds/grid/GridSchema.h"

#include "engine/core/Text.h"
#include "engine/kinds/grid/Stock.h"
#include "engine/play/Difficulty.h"
#include "engine/play/Exits.h"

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

Spec ownKey() {
    return hinted(Spec::counter("key", Message::tr("Key")),
                  Message::tr("A counter that must be above 0, in place of a coloured key."));
}

Spec texture(std::string key, Message label, std::string_view fallback) {
    return Spec::asset(std::move(key), std::move(label), "textures", {".png"}, std::string(fallback));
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

LayerSpec heights(std::string key, Message label, int initial) {
    return {.key = std::move(key),
            .label = std::move(label),
            .maximum = heightValue(highestHeight),
            .initial = heightValue(initial),
            .lowest = lowestHeight};
}

std::vector<LayerSpec> layers() {
    constexpr CellValue usualLight = 24;
    return {
        textures("walls", Message::tr("Walls")),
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
          {"blocks_enemies", Message::tr("Blocks enemies"), Colour::rgb(0xFF9F2E)},
          {"bars", Message::tr("Bars"), Colour::rgb(0xB8C4D0)},
          {"glass", Message::tr("Glass"), Colour::rgb(0x8CF0F0)},
          {"water", Message::tr("Water"), Colour::rgb(0x3C8CFF)}}},
        textures(faceLayers[0], Message::tr("East faces"), "walls"),
        textures(faceLayers[1], Message::tr("South faces"), "walls"),
        textures(faceLayers[2], Message::tr("West faces"), "walls"),
        textures(faceLayers[3], Message::tr("North faces"), "walls"),
        heights("floor_height", Message::tr("Floor height"), 0),
        heights("ceiling_height", Message::tr("Top height"), wallHeight),
        {"tint", Message::tr("Tint"), LayerSpec::Type::Choice, 0, 0, tints()},
        textures("thin_wall", Message::tr("Thin walls"), "walls"),
        {"thin_sides", Message::tr("Thin walls"), LayerSpec::Type::Amount, (1 << sideCount) - 1, 0, {}, {}, "walls"}};
}

std::vector<Spec> joined(std::vector<Spec> first, const std::vector<Spec>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Spec idleIf(Spec spec, const char* key, const Value::List& values) {
    for (const Value& value : values) {
        spec.idleCases.push_back({key, value});
    }
    return spec;
}

/// A placed door can leave each to its type.
std::vector<Spec> doorSpecs(bool isPlaced) {
    std::vector<Spec> specs{
        hinted(
            Spec::choice("see_through", Message::tr("See-through"),
                         {{"no", Message::tr("No")}, {"bars", Message::tr("Bars")}, {"glass", Message::tr("Glass")}}),
            Message::tr("Shots pass through bars, and not through glass.")),
        Spec::choice("slides", Message::tr("Slides"),
                     {{"aside", Message::tr("Aside")}, {"up", Message::tr("Up")}, {"down", Message::tr("Down")}})};
    for (Spec& spec : isPlaced ? std::span(specs) : std::span<Spec>()) {
        spec.choices.insert(spec.choices.begin(), {"usual", Message::tr("As usual")});
        spec.fallback = "usual";
    }
    return specs;
}

/// What lamps and props that shine have in common.
std::vector<Spec> lightSpecs() {
    return {
        Spec::colour("tint", Message::tr("Colour"), Colour::rgb(0xFFFFFF)),
        Spec::choice(
            "waver", Message::tr("Waver"),
            {{"steady", Message::tr("Steady")}, {"pulse", Message::tr("Pulse")}, {"flicker", Message::tr("Flicker")}}),
        Spec::flag("hangs", Message::tr("Hangs"))};
}

std::vector<Spec> areaSpecs() {
    return {Spec::integer("width", Message::tr("Width"), 1, 1, largestTriggerSide),
            Spec::integer("height", Message::tr("Height"), 1, 1, largestTriggerSide)};
}

std::vector<Spec> liftSpecs() {
    const auto travel = [](std::string key, Message label, int fallback) {
        return hinted(Spec::integer(std::move(key), std::move(label), fallback, -64, 64),
                      Message::tr("In eighths of a wall. A negative number is down."));
    };
    return joined({travel("floor_travel", Message::tr("Floor rises"), wallHeight),
                   travel("ceiling_travel", Message::tr("Ceiling rises"), 0),
                   Spec::real("seconds", Message::tr("Seconds"), 1.5, 0.1, 60),
                   hinted(Spec::real("returns", Message::tr("Returns after"), 4, 0, 600),
                          Message::tr("Seconds, once nobody is on it. With 0, it stays.")),
                   hinted(Spec::flag("remote", Message::tr("Remote")),
                          Message::tr("Only a link or a rule moves it, and not stepping on it or using it.")),
                   hinted(Spec::flag("stairs", Message::tr("Stairs")),
                          Message::tr("Each row goes further than the last, toward where it faces.")),
                   idleIf(angle(), "stairs", {false}),
                   sound("sound", Message::tr("Sound"), stock::soundPath("push_wall"))},
                  areaSpecs());
}

std::vector<Spec> settings() {
    return {Spec::text("title", Message::tr("Title")),
            Spec::asset("music", Message::tr("Music"), "sounds/music", {}),
            Spec::asset("sky", Message::tr("Sky"), "textures/sky", {".png"}, "textures/sky/desert.png"),
            hinted(Spec::integer("sky_repeats", Message::tr("Sky repeats"), 3, 1, 8),
                   Message::tr("How many times its picture goes round. With 1, there is one moon.")),
            hinted(Spec::flag("soft_light", Message::tr("Soft light")),
                   Message::tr("Light blends between cells, and spills through doors. Colour or a sun does this too.")),
            hinted(Spec::integer("sun", Message::tr("Sun"), 0, 0, 20),
                   Message::tr("By how many levels sunlight is brighter than shadow.")),
            idleIf(Spec::angle("sun_angle", Message::tr("Sun's bearing")), "sun", {0}),
            idleIf(Spec::integer("sun_height", Message::tr("Sun's height"), 45, 10, 85), "sun", {0}),
            Spec::colour("fog", Message::tr("Fog"), Colour::rgb(0)),
            hinted(Spec::integer("fog_distance", Message::tr("Fog distance"), 0, 0, 256),
                   Message::tr("In cells. With 0, the game's view distance.")),
            hinted(Spec::integer("roof", Message::tr("Roof thickness"), 0, 0, wallHeight),
                   Message::tr("In eighths of a wall.")),
            Spec::rules()};
}

template <class Enum>
Enum chosen(const Value& given, const std::array<std::string_view, 3>& keys, Enum usual) {
    const auto found = std::find(keys.begin(), keys.end(), given.text());
    return found == keys.end() ? usual : static_cast<Enum>(found - keys.begin());
}

/// What every entity has, round its own.
std::vector<Spec> withNameAndRules(std::vector<Spec> properties) {
    properties.insert(properties.begin(), Spec::name());
    properties.push_back(difficultiesSpec());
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
    constexpr std::array<Words, 16> table{
        {{"player_start", "entered left fired", ""},
         {"exit", "entered left used fired", "fire remove teleport", true},
         {"door", "used entered left fired", "open close fire remove"},
         {"key weapon pickup", "taken entered left used fired", "fire remove teleport", true},
         {"lamp", "entered left used fired", "open close fire remove teleport"},
         {"switch", "used fired", "open close remove"},
         {"trigger plate", "entered left fired", "remove"},
         {"teleport", "entered left used fired", "fire remove"},
         {"moving_wall", "used fired", "move open fire"},
         {"lift", "entered left used fired", "open close fire"},
         {"decal", "fired", "fire remove"},
         {"sound", "fired", "open close fire remove"},
         {"marker", "entered left used fired", "remove teleport"},
         {"enemy", "died hurt used entered left fired", "fire move remove teleport", true},
         {"character", "used entered left fired", "fire move remove teleport", true},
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
        {"exit", Message::tr("Exit"), basics, {angle(), waits(), leadsToSpec(), entranceSpec()}},
        {"door", Message::tr("Door"), basics,
         joined({Spec::choice("colour", Message::tr("Lock"), locks),
                 hinted(Spec::flag("remote", Message::tr("Remote")), Message::tr("Only a link or a rule opens it.")),
                 ownKey(), Spec::asset("texture", Message::tr("Texture"), "textures", {".png"})},
                doorSpecs(true))},
        {"key",
         Message::tr("Key"),
         basics,
         {Spec::choice("colour", Message::tr("Colour"), keyColours()), angle(), waits(), targets(), message()}},
        {"lamp", Message::tr("Lamp"), basics,
         joined({Spec::integer("brightness", Message::tr("Brightness"), 14, 1, brightestLight),
                 Spec::integer("reach", Message::tr("Reach"), 5, 1, longestLampReach),
                 Spec::flag("on", Message::tr("On"), true), sprite("sprite", Message::tr("Sprite")), angle()},
                lightSpecs())},
        {"decal",
         Message::tr("Decal"),
         basics,
         {Spec::asset("sprite", Message::tr("Picture"), "sprites", {".sprite.json"}, "sprites/banner.sprite.json"),
          hinted(Spec::integer("lift", Message::tr("Above the floor"), 1, -8, 64),
                 Message::tr("In eighths of a wall.")),
          Spec::choice("side", Message::tr("Side"), sides), waits()}},
        {"sound",
         Message::tr("Sound"),
         basics,
         {sound("sound", Message::tr("Sound")), Spec::integer("reach", Message::tr("Reach"), 8, 1, longestSoundReach),
          Spec::integer("volume", Message::tr("Volume"), 70, 1, 100), Spec::flag("on", Message::tr("On"), true)}},
        {"switch",
         Message::tr("Switch"),
         logic,
         {targets(), message(), repeats(), Spec::choice("side", Message::tr("Side"), sides)}},
        {"trigger", Message::tr("Trigger area"), logic, joined({targets(), message(), repeats()}, areaSpecs())},
        {"teleport",
         Message::tr("Teleport"),
         logic,
         {targets(), message(), angle(), Spec::flag("visible", Message::tr("Visible"), true)}},
        {"moving_wall",
         Message::tr("Moving wall"),
         logic,
         {angle(), Spec::integer("distance", Message::tr("Distance"), 1, 1, longestSlide)}},
        {"lift", Message::tr("Lift"), logic, liftSpecs()},
        {"marker", Message::tr("Marker"), logic, {}},
    };
    for (EntityType& type : types) {
        type.properties = withNameAndRules(std::move(type.properties));
        addWords(type);
    }
    return types;
}

/// One way of attacking. Weapons and enemies differ in their defaults, and only a weapon pays.
std::vector<Spec> attackSpecs(bool isWeapon) {
    std::vector<Choice> kinds{
        {"melee", Message::tr("Melee")}, {"bullet", Message::tr("Bullet")}, {"missile", Message::tr("Missile")}};
    if (isWeapon) {
        std::swap(kinds[0], kinds[1]);
    }
    std::vector<Spec> specs{
        Spec::choice("attack", Message::tr("Attack"), kinds),
        Spec::integer("damage", Message::tr("Damage"), isWeapon ? 12 : 8, 0, 1000),
        hinted(Spec::real("reach", Message::tr("Reach"), 0, 0, 24),
               Message::tr("In cells. With 0, an arm's length for melee, and else as far as can be seen.")),
        Spec::integer("pellets", Message::tr("Pellets"), 1, 1, 16),
        Spec::real("spread", Message::tr("Spread in degrees"), isWeapon ? 1 : 0, 0, 45),
        Spec::real("wind_up", Message::tr("Seconds to wind up"), isWeapon ? 0 : 0.23, 0, 10),
        Spec::real("reload", Message::tr("Seconds between attacks"), isWeapon ? 0.4 : 1.2, 0.05, 30),
        sound("sound", Message::tr("Attack sound"),
              isWeapon ? "sounds/pistol.sound.json" : "sounds/scarab_attack.sound.json"),
        sprite("missile_sprite", Message::tr("Missile"), "sprites/plasma.sprite.json"),
        Spec::real("missile_speed", Message::tr("Missile's cells a second"), 6, 0.5, 18),
        Spec::real("splash", Message::tr("Splash in cells"), 0, 0, 8),
        Spec::integer("bounces", Message::tr("Bounces"), 0, 0, 100),
        Spec::real("homing", Message::tr("Homing in degrees a second"), 0, 0, 720)};
    for (Spec& spec : specs) {
        if (spec.key.starts_with("missile_") || spec.key == "splash" || spec.key == "bounces" || spec.key == "homing") {
            spec = idleIf(std::move(spec), "attack", {"melee", "bullet"});
        } else if ((spec.key == "pellets" || spec.key == "spread") && isWeapon) {
            spec = idleIf(std::move(spec), "attack", {"melee"});
        } else if (spec.key == "sound" && isWeapon) {
            spec.otherFallbacks.push_back({"attack", "melee", stock::soundPath("swing")});
        }
    }
    specs.push_back(hinted(Spec::counter("ammo_counter", Message::tr("Paid from")),
                           isWeapon ? Message::tr("If this is empty, shots take ammo and melee is free.")
                                    : Message::tr("A counter of the level. If this is empty, the attack is free.")));
    specs.push_back(Spec::integer("ammo_use", Message::tr("Ammunition a shot"), 1, 0, 200));
    if (!isWeapon) {
        return specs;
    }
    return joined(std::move(specs), {idleIf(Spec::flag("flash", Message::tr("Flash"), true), "attack", {"melee"})});
}

Spec belowHealth(int fallback) {
    return Spec::integer("below", Message::tr("From this per cent of health down"), fallback, 1, 100);
}

/// What is left of something that is destroyed.
std::vector<Spec> remainsSpecs() {
    return {Spec::records("drops", Message::tr("Drops"),
                          {Spec::text("type", Message::tr("Type")),
                           Spec::integer("chance", Message::tr("Chance in per cent"), 100, 0, 100)}),
            hinted(Spec::integer("overkill", Message::tr("Overkill"), 0, 0, 10'000),
                   Message::tr("It bursts if the last hit does this much more damage than it took. With 0, never."))};
}

Spec flying() {
    return hinted(Spec::real("flying", Message::tr("Height of flight"), 0, 0, 0.8),
                  Message::tr("Above 0, it crosses cells that block movement."));
}

std::vector<Spec> enemySpecs() {
    const Spec speed = Spec::real("speed", Message::tr("Cells a second"), 1.5, 0, 8);
    std::vector<Spec> specs =
        joined({Spec::integer("health", Message::tr("Health"), 40, 1, 10'000), speed}, attackSpecs(false));
    specs = joined(
        std::move(specs),
        {Spec::records("attacks", Message::tr("More attacks"),
                       joined(attackSpecs(false),
                              {Spec::real("from", Message::tr("Least distance"), 0, 0, 24), belowHealth(100)})),
         Spec::records("phases", Message::tr("Phases"),
                       {belowHealth(50), speed, sprite("sprite", Message::tr("Sprite"))}),
         hinted(Spec::flag("boss", Message::tr("Boss")),
                Message::tr("A bar shows its name and health while it fights.")),
         Spec::integer("sight", Message::tr("Sight"), 14, 1, 24),
         Spec::integer("flinch", Message::tr("Chance to flinch"), 60, 0, 100),
         hinted(
             Spec::integer("guard", Message::tr("Cells that it guards"), 0, 0, 24),
             Message::tr("It goes back to its post when the player is further from that. With 0, it hunts anywhere.")),
         Spec::integer("flee", Message::tr("Per cent of health at which it flees"), 0, 0, 100), flying(),
         Spec::integer("ammo", Message::tr("Ammunition dropped"), 0, 0, 200),
         sound("alert_sound", Message::tr("Alert sound"), "sounds/sentinel_alert.sound.json"),
         sound("pain_sound", Message::tr("Pain sound"), "sounds/sentinel_pain.sound.json"),
         sound("die_sound", Message::tr("Death sound"), "sounds/sentinel_die.sound.json")});
    return joined(std::move(specs), remainsSpecs());
}

std::vector<Spec> weaponSpecs() {
    Spec hand = sprite("hand_sprite", Message::tr("In hand"), "sprites/pistol_hand.sprite.json");
    hand.otherFallbacks.push_back({"attack", "melee", "sprites/blade_hand.sprite.json"});
    return joined(joined({hand, Spec::integer("slot", Message::tr("Slot"), 1, 1, slotCount),
                          hinted(Spec::flag("carried", Message::tr("Carried from the start")),
                                 Message::tr("Of those that are, the one in the last slot starts in hand."))},
                         attackSpecs(true)),
                  {Spec::integer("ammo", Message::tr("Ammunition"), 10, 0, 200),
                   hinted(Spec::integer("magazine", Message::tr("Shots in a magazine"), 0, 0, 200),
                          Message::tr("With 0, it has none.")),
                   Spec::real("magazine_reload", Message::tr("Seconds to change it"), 1.5, 0, 30),
                   hinted(Spec::records("attacks", Message::tr("Second fire"), attackSpecs(true)),
                          Message::tr("One attack, for the right mouse button."))});
}

std::vector<Spec> pickupSpecs() {
    return {Spec::integer("health", Message::tr("Health"), 0, 0, 100),
            Spec::integer("ammo", Message::tr("Ammunition"), 0, 0, 200),
            Spec::amounts("gives", Message::tr("Gives"), -1'000'000, 1'000'000),
            Spec::choice("power", Message::tr("Power"), powers()),
            Spec::real("seconds", Message::tr("Seconds of power"), 20, 0.5, 600),
            Spec::flag("treasure", Message::tr("Treasure")),
            sound("sound", Message::tr("Sound"), "sounds/pickup_ammo.sound.json")};
}

/// Every role has a picture under the one key, which `look` may give another label or default.
EntityType roleOf(std::string key, Message label, Message group, std::vector<Spec> properties,
                  Spec look = sprite("sprite", Message::tr("Sprite"))) {
    properties.insert(properties.begin(), {Spec::text("name", Message::tr("Name")), std::move(look)});
    if (key != "player") {
        properties.push_back(Spec::rules());
    }
    EntityType type{std::move(key), std::move(label), std::move(group), std::move(properties)};
    addWords(type);
    return type;
}

} // namespace

const std::vector<Choice>& powers() {
    static const std::vector<Choice> all{{"none", Message::tr("None")},
                                         {"shield", Message::tr("Shield")},
                                         {"strength", Message::tr("Strength")},
                                         {"speed", Message::tr("Speed")}};
    return all;
}

const std::vector<Choice>& keyColours() {
    static const std::vector<Choice> colours{{"red", Message::tr("Red"), Colour::rgb(0xF0402E)},
                                             {"green", Message::tr("Green"), Colour::rgb(0x48D848)},
                                             {"blue", Message::tr("Blue"), Colour::rgb(0x4888FF)}};
    return colours;
}

Transparency transparencyIn(const Properties& values, Transparency usual) {
    return chosen(values["see_through"], {"no", "bars", "glass"}, usual);
}

Slide slideIn(const Properties& values, Slide usual) {
    return chosen(values["slides"], {"aside", "up", "down"}, usual);
}

Waver waverIn(const Properties& values) {
    return chosen(values["waver"], {"steady", "pulse", "flicker"}, Waver::Steady);
}

const std::vector<Choice>& tints() {
    static const std::vector<Choice> all = [] {
        const std::vector<Choice> hues{{"red", Message::tr("Red"), Colour::rgb(0xFF4030)},
                                       {"orange", Message::tr("Orange"), Colour::rgb(0xFF9038)},
                                       {"yellow", Message::tr("Yellow"), Colour::rgb(0xFFE040)},
                                       {"green", Message::tr("Green"), Colour::rgb(0x58FF50)},
                                       {"turquoise", Message::tr("Turquoise"), Colour::rgb(0x40FFE8)},
                                       {"blue", Message::tr("Blue"), Colour::rgb(0x4C84FF)},
                                       {"violet", Message::tr("Violet"), Colour::rgb(0x9860FF)},
                                       {"pink", Message::tr("Pink"), Colour::rgb(0xFF60B0)}};
        std::vector<Choice> made{{"white", Message::tr("White"), Colour::rgb(0xFFFFFF)}};
        made.insert(made.end(), hues.begin(), hues.end());
        for (const Choice& hue : hues) {
            made.push_back({"pale_" + hue.key, Message::tr("%1, pale").arg(hue.label),
                            mixed(hue.colour, Colour::rgb(0xFFFFFF), 0.5F)});
        }
        return made;
    }();
    return all;
}

const Schema& gridSchema() {
    static const Schema schema{settings(), layers(), entityTypes(), true};
    return schema;
}

const std::vector<EntityType>& definitionRoles() {
    static const std::vector<EntityType> roles{
        roleOf("enemy", Message::tr("Enemy"), Message::tr("Enemies"), enemySpecs()),
        roleOf("weapon", Message::tr("Weapon"), Message::tr("Weapons"), weaponSpecs()),
        roleOf("pickup", Message::tr("Pickup"), Message::tr("Pickups"), pickupSpecs()),
        roleOf("prop", Message::tr("Prop"), Message::tr("Props"),
               joined({Spec::flag("solid", Message::tr("Solid"), true),
                       hinted(Spec::integer("health", Message::tr("Health"), 0, 0, 10'000),
                              Message::tr("With none, it cannot be destroyed.")),
                       Spec::integer("damage", Message::tr("Blast damage"), 0, 0, 1000),
                       Spec::integer("brightness", Message::tr("Brightness"), 0, 0, brightestLight),
                       Spec::integer("reach", Message::tr("Reach"), 4, 1, longestLampReach)},
                      joined(lightSpecs(), remainsSpecs()))),
        roleOf("character", Message::tr("Character"), Message::tr("Characters"),
               {Spec::real("speed", Message::tr("Cells a second"), 1, 0, 8), flying()}),
        roleOf("door", Message::tr("Door"), Message::tr("Basics"),
               joined({texture("frame", Message::tr("Frame"), stock::doorFrame), ownKey(),
                       Spec::real("speed", Message::tr("Cells a second"), 2.2, 0.2, 30),
                       hinted(Spec::real("seconds", Message::tr("Seconds that it stays open"), 4, 0, 600),
                              Message::tr("With 0, until a rule closes it.")),
                       sound("sound", Message::tr("Opening sound"), stock::soundPath("door_open")),
                       sound("close_sound", Message::tr("Closing sound"), stock::soundPath("door_close")),
                       sound("locked_sound", Message::tr("Locked sound"), stock::soundPath("door_locked"))},
                      doorSpecs(false)),
               texture("sprite", Message::tr("Texture"), stock::door)),
        roleOf("switch", Message::tr("Switch"), Message::tr("Logic"),
               {texture("on_sprite", Message::tr("When it is on"), stock::switchOn),
                sound("sound", Message::tr("Sound"), stock::soundPath("switch"))},
               texture("sprite", Message::tr("Texture"), stock::switchOff)),
        roleOf("plate", Message::tr("Plate"), Message::tr("Logic"),
               {sprite("on_sprite", Message::tr("Once it is trodden on")),
                sound("sound", Message::tr("Sound"), stock::soundPath("switch"))}),
        roleOf("exit", Message::tr("Exit"), Message::tr("Basics"), {sound("sound", Message::tr("Sound"))},
               sprite("sprite", Message::tr("Sprite"), std::string(stock::exit))),
        roleOf("player", Message::tr("Player"), {},
               {Spec::integer("health", Message::tr("Health"), 100, 1, 10'000),
                Spec::real("speed", Message::tr("Cells a second"), 3.6, 0.5, 10),
                Spec::real("run_speed", Message::tr("Cells a second when running"), 5.2, 0.5, 10),
                hinted(Spec::integer("protection", Message::tr("Protection"), 50, 0, 100),
                       Message::tr("The per cent of damage that the counter armour takes, while it lasts.")),
                Spec::amounts("gives", Message::tr("Carried from the start"), 0, 1'000'000)},
               sprite("sprite", Message::tr("Face"), std::string(stock::face)))};
    return roles;
}

std::vector<PropertySpec> placedProperties(std::string_view role) {
    const Spec path = hinted(Spec::path("path", Message::tr("Patrol")),
                             Message::tr("It walks to each point, back to its post, and round again."));
    if (const EntityType* builtIn = gridSchema().entityType(role == "plate" ? "trigger" : role)) {
        return builtIn->properties;
    }
    if (role == "character") {
        return withNameAndRules({angle(), waits(), path});
    }
    if (role == "enemy") {
        return withNameAndRules(
            {angle(), waits(),
             hinted(Spec::flag("deaf", Message::tr("Deaf")), Message::tr("It wakes only when it sees the player.")),
             path, targets(), message()});
    }
    if (role == "prop") {
        return withNameAndRules({angle(), targets(), message()});
    }
    return withNameAndRules({angle(), waits(), targets(), message()});
}

} // namespace diorama::grid
