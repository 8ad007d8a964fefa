#include "engine/kinds/planet/PlanetSchema.h"

#include "engine/core/Limits.h"
#include "engine/kinds/planet/Planet.h"

namespace diorama::planet {
namespace {

std::vector<PropertySpec> settings() {
    PropertySpec sunAngle = PropertySpec::angle("sun_angle", Message::tr("Sun direction"));
    sunAngle.fallback = 305;
    return {sunAngle,
            PropertySpec::integer("night", Message::tr("Night"), 32, 0, 100),
            PropertySpec::colour("sun_colour", Message::tr("Sunlight"), Colour::rgb(0xFFF1D8)),
            PropertySpec::colour("air_colour", Message::tr("Atmosphere"), Colour::rgb(0x7DB8FF)),
            PropertySpec::colour("sea_colour", Message::tr("Sea"), Colour::rgb(0x1857A6)),
            PropertySpec::colour("shallows_colour", Message::tr("Shallows"), Colour::rgb(0x3CCBC8)),
            PropertySpec::colour("sand_colour", Message::tr("Sand"), Colour::rgb(0xEDD9A3)),
            PropertySpec::colour("grass_colour", Message::tr("Grass"), Colour::rgb(0x80B256)),
            PropertySpec::colour("leaf_colour", Message::tr("Leaves"), Colour::rgb(0x4C9444)),
            PropertySpec::colour("rock_colour", Message::tr("Rock"), Colour::rgb(0xB0A492)),
            PropertySpec::integer("snow_line", Message::tr("Snow line"), 62, 0, 90),
            PropertySpec::integer("clouds", Message::tr("Cloud cover"), 35, 0, 100),
            PropertySpec::flag("moon", Message::tr("Moon"), true),
            PropertySpec::asset("kit", Message::tr("Kit"), "kits", {".kit.json"}, stockKit),
            PropertySpec::rules()};
}

Schema makeSchema() {
    Schema schema;
    schema.settings = settings();
    schema.layers = {{heightLayer, Message::tr("Height"), LayerSpec::Type::Amount, highest},
                     {terrainLayer,
                      Message::tr("Terrain"),
                      LayerSpec::Type::Choice,
                      0,
                      0,
                      {{"grass", Message::tr("Grass"), Colour::rgb(0x80B256)},
                       {"forest", Message::tr("Forest"), Colour::rgb(0x2F7D46)},
                       {"city", Message::tr("City"), Colour::rgb(0xD2693F)},
                       {"glacier", Message::tr("Glacier"), Colour::rgb(0xCFE9F7)}}}};
    schema.entityTypes = {{.key = pinType,
                           .label = Message::tr("Pin"),
                           .properties = {PropertySpec::asset("level", Message::tr("Level"), "maps", {}),
                                          PropertySpec::name(), PropertySpec::rules()},
                           .events = {"used", "fired"},
                           .actions = {"open", "close", "fire", "remove"}}};
    return schema;
}

} // namespace

const Schema& planetSchema() {
    static const Schema schema = makeSchema();
    return schema;
}

std::string kitOf(const Level& level) {
    const std::string& path = level.settings["kit"].text();
    return path.empty() ? stockKit : path;
}

Level emptyPlanet(int frequency) {
    return planetSchema().emptyLevel(std::string(kindId), std::make_shared<GeodesicSphere>(std::clamp(
                                                              frequency, lowestFrequency, limits::planetFrequency)));
}

} // namespace diorama::planet
