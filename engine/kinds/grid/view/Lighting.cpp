#include "engine/kinds/grid/view/Lighting.h"

#include "engine/kinds/grid/game/movement/DistanceField.h"

namespace diorama::grid {

Bitmap<std::uint8_t> lightIn(const World& world, const Area& area) {
    const Terrain& terrain = world.terrain();
    Bitmap<std::uint8_t> light(area.size().x, area.size().y);
    std::vector<CellValue> row(light.width);
    for (int y = 0; !area.empty() && y < light.height; ++y) {
        terrain.light.read(terrain.cell({area.low.x, area.low.y + y}), row);
        std::copy(row.begin(), row.end(), &light.at(0, y));
    }
    const auto passage = [&](Cell /*from*/, Cell cell) {
        if (terrain.isWall(cell)) {
            return DistanceField::Passage::Closed;
        }
        return world.entities().doorAt(cell) != nothing ? DistanceField::Passage::EndsHere
                                                        : DistanceField::Passage::Open;
    };
    world.forEachIn(area.grown(longestLampReach), [&](int index) {
        const PlacedEntity& lamp = world.entity(index);
        const glm::ivec2 place = placeOf(world.state(index).position);
        const Area lit = Area::around(place, lamp.lightReach).within(area);
        if (!world.isLit(index) || lit.empty() || terrain.isWall(terrain.cell(place))) {
            return;
        }
        const DistanceField field(terrain, place, lamp.lightReach, passage);
        const int darkAt = (lamp.lightReach + 1) * DistanceField::cellLength;
        std::array<std::uint8_t, DistanceField::unreached + 1> addedAt{};
        for (int distance = 0; distance < darkAt; ++distance) {
            addedAt[distance] = static_cast<std::uint8_t>(lamp.brightness * (darkAt - distance) / darkAt);
        }
        for (int y = lit.low.y; y <= lit.high.y; ++y) {
            for (int x = lit.low.x; x <= lit.high.x; ++x) {
                const int added = addedAt[field.distance({x, y})];
                std::uint8_t& level = light.at(x - area.low.x, y - area.low.y);
                level = static_cast<std::uint8_t>(std::min(brightestLight, level + added));
            }
        }
    });
    return light;
}

} // namespace diorama::grid
