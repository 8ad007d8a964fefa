#pragma once

#include "engine/kinds/planet/editor/kit/Mason.h"

namespace diorama::planet {

/// Models a boat, a harbour, a wreck or a lighthouse, if `name` is one. On the sea, Y = 0 is its surface.
bool buildMaritime(std::string_view name, int variant, Mason& town);

} // namespace diorama::planet
