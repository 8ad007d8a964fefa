#pragma once

#include "engine/edit/Tool.h"

namespace diorama::tools {

/// Lays something down around a cell, and returns what it made.
using Stamp = std::function<Result<Selection>(Level& level, Cell at)>;

/// Carries pasted things or a prefab under the pointer, and lays them down at each click.
ToolSpec stamp(const Message& label, Stamp lay, std::string carried = {});

} // namespace diorama::tools
