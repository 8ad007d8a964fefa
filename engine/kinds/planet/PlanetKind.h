#pragma once

#include "engine/kinds/Kind.h"
#include "engine/kinds/planet/PlanetSchema.h"

namespace diorama::planet {

const Kind& planetKind();

} // namespace diorama::planet
