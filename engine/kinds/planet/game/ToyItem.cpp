#include "engine/kinds/planet/game/ToyItem.h"

#include "engine/kinds/planet/PlanetSchema.h"

namespace diorama::planet {

Message ToyItem::label() const {
    return type != nullptr ? Message::verbatim(type->name)
                           : planetSchema().layer(waysLayer)->choices[way == Way::River ? 0 : 1].label;
}

std::vector<ToyItem> toyItemsOf(const Catalogue& catalogue) {
    std::vector<ToyItem> items;
    for (const TerrainType& type : catalogue.terrains()) {
        items.push_back({&type});
    }
    if (catalogue.terrains().back().number != Terrain::Glacier) {
        items.insert(items.end(), {{nullptr, Way::River}, {nullptr, Way::Road}});
    }
    return items;
}

void build(Level& level, const Planet& before, Cell cell, const TerrainType& type) {
    raise(level, before, cell, type.number);
    if (type.isWater && before.height(cell) > 0 && before.terrain(cell) != type.number) {
        level.layer(heightLayer).set(cell, static_cast<CellValue>(before.height(cell)));
    }
}

} // namespace diorama::planet
