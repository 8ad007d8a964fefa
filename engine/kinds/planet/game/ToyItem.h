#pragma once

#include "engine/kinds/planet/assembly/Catalogue.h"

namespace diorama::planet {

/// What a player can take from the tray: a terrain, a river or a road.
struct ToyItem {
    /// Null for a way.
    const TerrainType* type = nullptr;
    Way way = Way::River;

    Message label() const;
};

/// They point into the catalogue. A kit of the first release has four, as it had.
std::vector<ToyItem> toyItemsOf(const Catalogue& catalogue);
/// The left click. It raises, but a lake lies in the land as it is, until it is clicked again.
void build(Level& level, const Planet& before, Cell cell, const TerrainType& type);

} // namespace diorama::planet
