#pragma once

#include "io/files/Files.h"

#include <QRgb>

/// Levels of any size, made afresh for each run.
namespace diorama::bench {

/// The colour of the one tile of a map's `marked` block.
constexpr QRgb markColour = 0xFFFF00FF;

/// Writes a Tiled map of rooms in five zlib layers, with its tileset. If `marked`, only one layer shows, empty but for
/// a block at its middle, and it has no objects.
Path writeTiledMap(const Path& folder, int side, bool marked = false);
/// Imports such a map into a project, and returns the level's file.
Path importTiledMap(const Path& map, const Path& project);
/// Writes a tank level of that many blocks, at the same density whatever their number.
Path writeTankLevel(const Path& project, int objects);

} // namespace diorama::bench
