#pragma once

#include "engine/core/Result.h"
#include "engine/world/Level.h"

/// The JSON format that all kinds without one of their own share. docs/formats.md describes it.
namespace diorama {

class Kind;

Result<Level> readLevelJson(std::string_view text, const Kind& kind);
std::string writeLevelJson(const Level& level);

} // namespace diorama
