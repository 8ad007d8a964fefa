#include "engine/kinds/planet/editor/generate/PlanetGenerator.h"

#include "engine/core/Limits.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Noise.h"
#include "engine/kinds/planet/editor/generate/Landscape.h"

#include <algorithm>

namespace diorama::planet {
namespace {

struct Geography {
    /// How many lands there are across a radian, roughly.
    float grain = 2.1F;
    float seaShare = 0.58F;
    float iceLine = 0.93F;
};

Geography geographyOf(std::string_view shape) {
    if (shape == "archipelago") {
        return {3.6F, 0.7F, 0.975F};
    }
    return shape == "ice" ? Geography{2.6F, 0.5F, 0.66F} : Geography();
}

/// Above 0 is land.
std::vector<float> elevationsOf(const GeodesicSphere& sphere, const Geography& geography, std::uint32_t seed) {
    const int octaves = sphere.frequency() > 24 ? 5 : 3;
    std::vector<float> elevations(sphere.cellCount());
    for (Cell cell = 0; cell < sphere.cellCount(); ++cell) {
        const glm::vec3 point = sphere.centre(cell) * geography.grain;
        elevations[cell] = fractalNoise(point + 0.45F * noise(point * 1.7F, seed), octaves, seed).x;
        // A little more land faces the first view.
        elevations[cell] += 0.04F * sphere.centre(cell).z;
    }
    std::vector<float> ranked = elevations;
    const auto shore = ranked.begin() + static_cast<int>(geography.seaShare * static_cast<float>(ranked.size()));
    std::nth_element(ranked.begin(), shore, ranked.end());
    // Tablelands pay no heed to the coast, and so give cliffs, inland and at the sea.
    const float tableGrain = 1.1F * std::sqrt(static_cast<float>(sphere.frequency()));
    for (Cell cell = 0; cell < sphere.cellCount(); ++cell) {
        float& elevation = elevations[cell];
        elevation -= *shore;
        if (elevation > 0) {
            const float table = fractalNoise(sphere.centre(cell) * tableGrain, 2, seed + 3).y;
            elevation += 0.24F * glm::smoothstep(0.08F, 0.14F, table) + 0.3F * std::max(0.0F, table - 0.2F);
        }
    }
    return elevations;
}

/// The share of each thing among the old cells around a new one.
struct Votes {
    float sea = 0;
    float land = 0;
    float heights = 0;
    std::array<float, lastTerrain + 1> terrains{};
};

Votes poll(const Planet& planet, glm::vec3 place, float reach) {
    const GeodesicSphere& sphere = planet.sphere();
    Votes votes;
    const auto count = [&](Cell cell) {
        const float nearness =
            std::max(0.0F, 1 - glm::distance(sphere.centre(cell), place) / (reach * sphere.spacing()));
        const float weight = nearness * nearness;
        (planet.height(cell) > 0 ? votes.land : votes.sea) += weight;
        votes.heights += weight * static_cast<float>(planet.height(cell));
        votes.terrains[static_cast<std::size_t>(planet.terrain(cell))] += weight;
    };
    const Cell nearest = sphere.cellAt(place);
    if (reach > 1) {
        sphere.disc(nearest, reach + 1).forEach(count);
    } else {
        count(nearest);
        const Neighbours around = sphere.neighbours(nearest);
        std::for_each(around.begin(), around.end(), count);
    }
    return votes;
}

Climate climateOf(const Properties& options, const Geography& geography, const std::string& theme) {
    Climate climate{static_cast<std::uint32_t>(options["seed"].integer()), geography.iceLine};
    climate.dryness = options["climate"] == "dry" ? 0.25F : options["climate"] == "wet" ? -0.25F : 0;
    climate.rivers = options["rivers"].real(50) / 50;
    climate.towns = options["towns"].real(50) / 50;
    if (theme == "desert" || theme == "volcanic") {
        climate.iceLine = 1.1F;
        climate.dryness += theme == "desert" ? 0.42F : 0;
        climate.volcanoes = theme == "desert" ? 0 : 9;
    } else if (theme == "ice") {
        climate.iceLine = std::min(climate.iceLine, 0.72F);
        climate.dryness -= 0.3F;
    }
    return climate;
}

/// Draws each way anew between the cells that its own now fall on.
void resizeWays(const Planet& old, Level& result) {
    const Surface& sphere = *result.surface;
    for (Cell cell = 0; cell < old.sphere().cellCount(); ++cell) {
        for (const Way way : {Way::River, Way::Road}) {
            for (const Cell next : old.has(cell, way) ? old.sphere().neighbours(cell) : Neighbours()) {
                const Cell end = old.has(next, way) && next > cell ? next : cell;
                for (const Cell on :
                     sphere.line(sphere.cellAt(old.sphere().centre(cell)), sphere.cellAt(old.sphere().centre(end)))) {
                    setWay(result, on, way, true);
                }
            }
        }
    }
}

} // namespace

PropertySpec frequencyOption(int fallback) {
    return PropertySpec::integer("frequency", Message::tr("Size (frequency)"), fallback, lowestFrequency,
                                 limits::planetFrequency);
}

std::vector<PropertySpec> generatorOptions(const Properties& settings) {
    PropertySpec theme = settingOf("theme");
    theme.fallback = Value(theme.in(settings));
    return {PropertySpec::choice("shape", Message::tr("Land"),
                                 {{"continents", Message::tr("Continents")},
                                  {"archipelago", Message::tr("Archipelago")},
                                  {"ice", Message::tr("Ice world")},
                                  {"sea", Message::tr("All sea")}}),
            theme,
            PropertySpec::choice(
                "climate", Message::tr("Climate"),
                {{"varied", Message::tr("Varied")}, {"dry", Message::tr("Dry")}, {"wet", Message::tr("Wet")}}),
            PropertySpec::integer("rivers", Message::tr("Rivers"), 50, 0, 100),
            PropertySpec::integer("towns", Message::tr("Towns"), 50, 0, 100),
            PropertySpec::integer("seed", Message::tr("Seed"), 1, 0, 999'999)};
}

void applyTheme(Level& level, const Value& theme) {
    for (const PropertySpec& spec : planetSchema().settings) {
        if (!spec.otherFallbacks.empty()) {
            level.settings.take(spec.key);
        }
    }
    level.settings.set("theme", theme);
}

void generate(Level& level, const Properties& options, Assets& assets) {
    const PropertySpec& theme = settingOf("theme");
    if (theme.accepts(options["theme"]) && options["theme"] != theme.in(level.settings)) {
        applyTheme(level, options["theme"]);
    }
    const std::string& shape = options["shape"].text();
    if (shape == "sea") {
        level.layer(heightLayer) = level.layer(terrainLayer) = level.layer(waysLayer) =
            Layer(level.surface->cellCount());
        return;
    }
    Geography geography = geographyOf(shape);
    geography.seaShare *= theme.in(level.settings) == "desert" ? 0.6F : 1;
    const Catalogue catalogue(assets, level);
    Climate climate = climateOf(options, geography, theme.in(level.settings).text());
    climate.catalogue = &catalogue;
    shapeLand(level, elevationsOf(Planet(level).sphere(), geography, climate.seed), 0);
    coverLand(level, climate);
    if (shape == "ice") {
        level.settings.set("snow_line", 10);
    }
}

Level resized(const Level& level, int frequency) {
    const Level blank = emptyPlanet(frequency);
    Level result = level;
    result.surface = blank.surface;
    result.layers = blank.layers;
    const Planet old(level);
    const float reach = std::max(1.0F, 0.8F * Planet(blank).sphere().spacing() / old.sphere().spacing());
    for (Cell cell = 0; cell < result.surface->cellCount(); ++cell) {
        const Votes votes = poll(old, result.surface->centre(cell), reach);
        if (votes.land > votes.sea) {
            result.layer(heightLayer).set(cell, static_cast<CellValue>(std::lround(votes.heights / votes.land)));
        }
        result.layer(terrainLayer)
            .set(cell, std::max_element(votes.terrains.begin(), votes.terrains.end()) - votes.terrains.begin());
    }
    resizeWays(old, result);
    return result;
}

} // namespace diorama::planet
