#include "engine/kinds/grid/view/light/Lighting.h"

#include "engine/core/Hash.h"
#include "engine/kinds/grid/game/movement/DistanceField.h"
#include "engine/kinds/grid/game/movement/Sight.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using Passage = DistanceField::Passage;

/// In which a door's or a lift's way is told apart.
constexpr int openingSteps = 4;
/// Against a level of painted light, so that a lamp's colour shows in a room that is lit already.
constexpr float lampWeight = 3;

int openingStepOf(const EntityState& state) {
    return (state.open * openingSteps).floor();
}

Passage lightPassage(const World& world, Cell from, Cell cell) {
    if (world.terrain().isSolidWall(cell) || isSealed(world, from, cell, Beam::Sight)) {
        return Passage::Closed;
    }
    const int door = world.entities().doorAt(cell);
    return door != nothing && world.entity(door).transparency == Transparency::Solid ? Passage::EndsHere
                                                                                     : Passage::Open;
}

std::uint8_t waveOf(const PlacedEntity& lamp) {
    return static_cast<std::uint8_t>(lamp.waver == Waver::Pulse ? 1 : 2 + scramble(lamp.id) % (waveCount - 2));
}

void addLamp(const World& world, const PlacedEntity& lamp, glm::ivec2 place, const Area& area,
             Bitmap<CellLight>& light) {
    const Area lit = Area::around(place, lamp.reach).within(area);
    if (lit.empty() || world.terrain().isSolidWall(world.terrain().cell(place))) {
        return;
    }
    const DistanceField field(world.terrain(), place, lamp.reach,
                              [&](Cell from, Cell to) { return lightPassage(world, from, to); });
    const int darkAt = (lamp.reach + 1) * DistanceField::cellLength;
    std::array<std::uint8_t, DistanceField::unreached + 1> addedAt{};
    for (int distance = 0; distance < darkAt; ++distance) {
        addedAt[distance] = static_cast<std::uint8_t>(lamp.brightness * (darkAt - distance) / darkAt);
    }
    const glm::vec3 colour = glm::vec3(lamp.tint.unit()) * lampWeight;
    for (int y = lit.low.y; y <= lit.high.y; ++y) {
        for (int x = lit.low.x; x <= lit.high.x; ++x) {
            const std::uint8_t added = addedAt[field.distance({x, y})];
            CellLight& cell = light.at(x - area.low.x, y - area.low.y);
            cell.level = static_cast<std::uint8_t>(std::min(brightestLight, cell.level + added));
            cell.colour += colour * static_cast<float>(added);
            if (lamp.waver != Waver::Steady && added > cell.wavering) {
                cell.wavering = added;
                cell.wave = waveOf(lamp);
            }
        }
    }
}

glm::vec3 hueOf(const CellLight& light) {
    return light.colour / std::max({light.colour.r, light.colour.g, light.colour.b, 1e-6F});
}

/// `share` is how far the opening is open. `given` is the light before any has spilt.
void spillThrough(const World& world, glm::ivec2 opening, float share, const Area& area, const Bitmap<CellLight>& given,
                  Bitmap<CellLight>& light) {
    constexpr int reach = 5;
    constexpr float lossACell = 3.5F;
    const Terrain& terrain = world.terrain();
    const glm::ivec2 across = sideSteps[terrain.doorRunsAcross(terrain.cell(opening)) ? 1 : 0];
    const auto lightAt = [&](glm::ivec2 place) {
        const bool isLit = area.contains(place) && !terrain.isSolidWall(terrain.cell(place));
        return isLit ? given.at(place.x - area.low.x, place.y - area.low.y) : CellLight();
    };
    const glm::ivec2 brighter =
        lightAt(opening + across).level > lightAt(opening - across).level ? opening + across : opening - across;
    const CellLight source = lightAt(brighter);
    const DistanceField field(terrain, opening, reach, [&](Cell from, Cell to) {
        return to == terrain.cell(brighter) ? Passage::Closed : lightPassage(world, from, to);
    });
    const Area lit = field.area().within(area);
    for (int y = lit.low.y; y <= lit.high.y; ++y) {
        for (int x = lit.low.x; x <= lit.high.x; ++x) {
            CellLight& cell = light.at(x - area.low.x, y - area.low.y);
            const float arriving = static_cast<float>(source.level) -
                                   lossACell * static_cast<float>(field.distance({x, y})) / DistanceField::cellLength;
            const float gain = (arriving - static_cast<float>(cell.level)) * share;
            if (gain >= 1) {
                cell.colour = hueOf(cell) * static_cast<float>(cell.level) + hueOf(source) * gain * lampWeight;
                cell.level = static_cast<std::uint8_t>(cell.level + static_cast<int>(gain));
            }
        }
    }
}

} // namespace

bool hasSoftLight(const World& world) {
    return world.settings()["soft_light"].flag() || world.settings()["sun"].integer() > 0 ||
           world.entities().hasColouredLight() || !world.terrain().tint.isAll(0);
}

Bitmap<CellLight> lightIn(const World& world, const Area& area) {
    const Terrain& terrain = world.terrain();
    Bitmap<CellLight> light(area.size().x, area.size().y);
    std::vector<glm::vec3> colours;
    for (const Choice& tint : tints()) {
        colours.emplace_back(tint.colour.unit());
    }
    std::vector<CellValue> levels(light.width);
    std::vector<CellValue> painted(light.width);
    for (int y = 0; !area.empty() && y < light.height; ++y) {
        terrain.light.read(terrain.cell({area.low.x, area.low.y + y}), levels);
        terrain.tint.read(terrain.cell({area.low.x, area.low.y + y}), painted);
        for (int x = 0; x < light.width; ++x) {
            const auto level = static_cast<std::uint8_t>(std::min<int>(levels[x], brightestLight));
            light.at(x, y) = {level, 0, 0, colours[painted[x] % colours.size()] * (static_cast<float>(level) + 1)};
        }
    }
    // In one order whatever the area, so that sums of colours round alike.
    std::vector<int> lamps;
    world.forEachIn(area.grown(longestLampReach), [&](int index) {
        if (world.entity(index).brightness > 0 && world.isLit(index)) {
            lamps.push_back(index);
        }
    });
    std::sort(lamps.begin(), lamps.end());
    for (const int index : lamps) {
        addLamp(world, world.entity(index), placeOf(world.state(index).position), area, light);
    }
    return light;
}

void addSpill(const World& world, const Area& area, Bitmap<CellLight>& light) {
    const Terrain& terrain = world.terrain();
    const Bitmap<CellLight> given = light;
    for (int y = area.low.y; y <= area.high.y; ++y) {
        for (int x = area.low.x; x <= area.high.x; ++x) {
            const Cell cell = terrain.cell({x, y});
            const int door = world.entities().doorAt(cell);
            int step = terrain.has(cell, flag::bars | flag::glass) && terrain.isWall(cell) ? openingSteps : 0;
            if (door != nothing && !terrain.isWall(cell)) {
                step = world.entity(door).transparency != Transparency::Solid ? openingSteps
                                                                              : openingStepOf(world.state(door));
            }
            if (step > 0) {
                spillThrough(world, {x, y}, static_cast<float>(step) / openingSteps, area, given, light);
            }
        }
    }
}

std::uint64_t openingsHash(const World& world) {
    std::uint64_t sum = 0;
    for (const int index : world.active()) {
        if (const int step = openingStepOf(world.state(index)); step != 0) {
            sum += scramble(static_cast<std::uint64_t>(index) * (openingSteps + 1) + step);
        }
    }
    return sum;
}

} // namespace diorama::grid
