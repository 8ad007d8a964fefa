#pragma once

#include "engine/edit/Tool.h"

namespace diorama::planet {

std::vector<ToolSpec> sculptTools();

} // namespace diorama::planet
