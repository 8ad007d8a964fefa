#pragma once

#include "engine/edit/Tool.h"

namespace diorama::grid {

std::vector<ToolSpec> gridTools();

} // namespace diorama::grid
