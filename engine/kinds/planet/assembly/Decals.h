#pragma once

#include "engine/kinds/planet/assembly/Courses.h"
#include "engine/kinds/planet/assembly/Patch.h"

namespace diorama::planet {

/// Lays lakes, rivers and roads on the land of a patch, as `Part::Decals`: finer copies of its triangles, whose points
/// know how far they are from water and from a road. The land itself is left whole.
void addDecals(Sites& sites, const Relief& relief, const Courses& courses, Fineness fineness, Patch& patch);

} // namespace diorama::planet
