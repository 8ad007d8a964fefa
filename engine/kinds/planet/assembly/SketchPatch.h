#pragma once

#include "engine/kinds/planet/assembly/Patch.h"

namespace diorama::planet {

/// A triangle for each of the lattice's, for where pieces would be too small to make out.
Patch sketchPatch(const PatchSource& source, const Tile& tile);

} // namespace diorama::planet
