#include "engine/kinds/planet/PlanetSchema.h"

#include "engine/core/Limits.h"
#include "engine/kinds/planet/Planet.h"

namespace diorama::planet {
namespace {

/// A theme is other defaults for the settings, and a kit of its name.
std::vector<Choice> themes() {
    return {{"temperate", Message::tr("Temperate"), Colour::rgb(0x80B256)},
            {"desert", Message::tr("Desert"), Colour::rgb(0xE0B873)},
            {"ice", Message::tr("Ice"), Colour::rgb(0xCFE9F7)},
            {"volcanic", Message::tr("Volcanic"), Colour::rgb(0xE8500F)},
            {"alien", Message::tr("Alien"), Colour::rgb(0x9A62C8)}};
}

/// `defaults` has one for each theme.
PropertySpec themed(PropertySpec spec, const Value::List& defaults) {
    spec.fallback = defaults.front();
    for (std::size_t theme = 1; theme < defaults.size(); ++theme) {
        spec.otherFallbacks.push_back({"theme", themes()[theme].key, defaults[theme]});
    }
    return spec;
}

PropertySpec themedColour(const char* key, const Message& label, std::array<std::uint32_t, 5> colours) {
    Value::List defaults;
    for (const std::uint32_t colour : colours) {
        defaults.emplace_back(Colour::rgb(colour).hex());
    }
    return themed(PropertySpec::colour(key, label, {}), defaults);
}

std::vector<PropertySpec> settings() {
    PropertySpec sunAngle = PropertySpec::angle("sun_angle", Message::tr("Sun direction"));
    sunAngle.fallback = 305;
    PropertySpec day = PropertySpec::integer("day_length", Message::tr("Length of a day"), 0, 0, 3600);
    day.hint = Message::tr("In seconds. With 0, the sun stands still.");
    return {
        PropertySpec::choice("theme", Message::tr("Theme"), themes()),
        sunAngle,
        PropertySpec::integer("night", Message::tr("Night"), 32, 0, 100),
        day,
        themedColour("sun_colour", Message::tr("Sunlight"), {0xFFF1D8, 0xFFEFD0, 0xF6F4F2, 0xFFDDBE, 0xFFEEF0}),
        themedColour("air_colour", Message::tr("Atmosphere"), {0x7DB8FF, 0xF0BE8C, 0x9CCBFF, 0xD9663E, 0xB98AF5}),
        themedColour("sea_colour", Message::tr("Sea"), {0x1857A6, 0x126F8E, 0x17406E, 0xB5230A, 0x0B5C66}),
        themedColour("shallows_colour", Message::tr("Shallows"), {0x3CCBC8, 0x4FD8C0, 0x5AAED0, 0xFF8A14, 0x35E0A8}),
        themedColour("foam_colour", Message::tr("Foam"), {0xF2F9FB, 0xFBF6E4, 0xF4FAFF, 0xFFD95E, 0xD6FFC2}),
        themedColour("sand_colour", Message::tr("Sand"), {0xEDD9A3, 0xF3DDA6, 0xB4BAC2, 0x3A3133, 0xF2BFD6}),
        themedColour("grass_colour", Message::tr("Grass"), {0x80B256, 0xD6B670, 0x8FA89C, 0x82756C, 0x8D6BC4}),
        themedColour("leaf_colour", Message::tr("Leaves"), {0x4C9444, 0x6E9A3E, 0x3A7468, 0x8A3A24, 0xE0568F}),
        themedColour("rock_colour", Message::tr("Rock"), {0xB0A492, 0xCC8E62, 0x8C96A6, 0x6C5E5C, 0x62739E}),
        themedColour("snow_colour", Message::tr("Snow"), {0xD0DBEF, 0xEDE4D6, 0xD6E2F4, 0xA39C9A, 0xD2F0E6}),
        themedColour("ice_colour", Message::tr("Ice"), {0x80BFEB, 0xA6D2DC, 0x6CBCEE, 0x6A5C74, 0x62E0CE}),
        themedColour("cloud_colour", Message::tr("Clouds"), {0xFFFFFF, 0xFFF0DC, 0xF0F6FF, 0x80706E, 0xFFD4F0}),
        themedColour("wall_colour", Message::tr("Walls"), {0xF2E4C4, 0xF4D9AC, 0xD8C4A8, 0x9C8E88, 0xDDF2F0}),
        themedColour("roof_colour", Message::tr("Roofs"), {0xCF5F36, 0x2F9DB0, 0xA83A3A, 0x8C2A22, 0xF0B432}),
        themed(PropertySpec::integer("sea_glow", Message::tr("Glow of the sea"), 0, 0, 100), {0, 0, 0, 100, 22}),
        themed(PropertySpec::integer("snow_line", Message::tr("Snow line"), 0, 0, 90), {62, 90, 8, 90, 72}),
        themed(PropertySpec::integer("clouds", Message::tr("Cloud cover"), 0, 0, 100), {35, 10, 40, 28, 25}),
        PropertySpec::flag("moon", Message::tr("Moon"), true),
        PropertySpec::asset("kit", Message::tr("Kit"), "kits", {".kit.json"}, stockKit),
        PropertySpec::rules()};
}

Schema makeSchema() {
    Schema schema;
    schema.settings = settings();
    schema.layers = {{heightLayer, Message::tr("Height"), LayerSpec::Type::Amount, highest},
                     {terrainLayer, Message::tr("Terrain"), LayerSpec::Type::Amount, lastTerrain},
                     {waysLayer,
                      Message::tr("Rivers and roads"),
                      LayerSpec::Type::Flags,
                      0,
                      0,
                      {{"river", Message::tr("River"), Colour::rgb(0x3CCBC8)},
                       {"road", Message::tr("Road"), Colour::rgb(0xD9C08C)}}}};
    schema.entityTypes = {{.key = pinType,
                           .label = Message::tr("Pin"),
                           .properties = {PropertySpec::asset("level", Message::tr("Level"), "maps", {}),
                                          PropertySpec::name(), PropertySpec::rules()},
                           .events = {"used", "fired"},
                           .actions = {"open", "close", "fire", "remove"}},
                          {.key = propType,
                           .label = Message::tr("Landmark"),
                           .properties = {PropertySpec::asset("mesh", Message::tr("Mesh"), "props", {".obj"}),
                                          PropertySpec::angle("angle", Message::tr("Angle")),
                                          PropertySpec::real("size", Message::tr("Size"), 0.9, 0.1, 1.5)}}};
    return schema;
}

} // namespace

const Schema& planetSchema() {
    static const Schema schema = makeSchema();
    return schema;
}

const PropertySpec& settingOf(std::string_view key) {
    const std::vector<PropertySpec>& all = planetSchema().settings;
    return *std::find_if(all.begin(), all.end(), [&](const PropertySpec& spec) { return spec.key == key; });
}

Colour colourOf(const Properties& settings, std::string_view key) {
    return *Colour::parse(settingOf(key).in(settings).text());
}

std::string kitOf(const Level& level) {
    const std::string& path = level.settings["kit"].text();
    return path.empty() ? stockKit : path;
}

std::vector<std::string> kitsOf(const Level& level) {
    std::vector<std::string> manifests;
    if (kitOf(level) != stockKit) {
        manifests.push_back(kitOf(level));
    }
    if (const Value& theme = settingOf("theme").in(level.settings); theme != settingOf("theme").fallback) {
        manifests.push_back("kits/" + theme.text() + "/" + theme.text() + ".kit.json");
    }
    manifests.emplace_back(stockKit);
    return manifests;
}

Level emptyPlanet(int frequency) {
    return planetSchema().emptyLevel(std::string(kindId), std::make_shared<GeodesicSphere>(std::clamp(
                                                              frequency, lowestFrequency, limits::planetFrequency)));
}

} // namespace diorama::planet
