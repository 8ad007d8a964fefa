#pragma once

#include "io/import/maps/TiledMap.h"

namespace diorama {

bool isLdtkProject(std::string_view start);

/// Each level of an LDtk project, as the Tiled map that would look the same. A value of an IntGrid is a tile of a plain
/// colour, an entity an object, and a field a property. `file` is where the text came from.
Result<std::vector<TiledMap>> readLdtkProject(std::string_view text, const Path& file, Progress& progress);

} // namespace diorama
