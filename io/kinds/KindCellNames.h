#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Level.h"

namespace diorama {

/// By a layer's key and then by value: what numbers mean that the schema knows only as amounts.
using CellNames = std::map<std::string, std::map<CellValue, std::string>, std::less<>>;

CellNames cellNamesOf(const Level& level, Assets& assets);

} // namespace diorama
