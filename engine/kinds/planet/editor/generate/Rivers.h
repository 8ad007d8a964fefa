#pragma once

#include "engine/kinds/planet/editor/generate/Climate.h"

namespace diorama::planet {

/// Lets rivers run from high ground to the sea, some from lakes. Each cuts its bed where it would have to climb.
void runRivers(Level& level, const Climate& climate);

} // namespace diorama::planet
