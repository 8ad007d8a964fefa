#pragma once

#include "engine/kinds/planet/editor/kit/Mason.h"

namespace diorama::planet {

/// Models one of the buildings that patterns and props are, if `name` is one. It faces +Z.
bool buildLandmark(std::string_view name, Mason& town);

} // namespace diorama::planet
