#pragma once

#include "engine/kinds/planet/editor/generate/Climate.h"

namespace diorama::planet {

/// Founds towns, with a bridge where one fits, fields around them and roads between them.
void foundTowns(Level& level, const Climate& climate);

} // namespace diorama::planet
