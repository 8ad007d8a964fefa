#pragma once

#include "io/import/maps/MapSource.h"

namespace diorama {

/// A map of tiles as symbols, for a kind of level that has no use for their pictures: a plane for each layer, and one
/// for the objects. The symbols' pictures draw on `source`.
Result<SymbolGrid> gridOfTiles(const MapSource::Tiles& source);

} // namespace diorama
