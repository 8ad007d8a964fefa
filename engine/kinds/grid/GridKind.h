#pragma once

#include "engine/kinds/Kind.h"

namespace diorama::grid {

/// Maps of square cells, played as a first-person shooter.
const Kind& gridKind();

} // namespace diorama::grid
