#pragma once

#include "engine/core/JsonPrinter.h"
#include "engine/core/Result.h"
#include "engine/world/Level.h"
#include "io/level/LevelVersion.h"

/// The "entities" of a level file.
namespace diorama {

/// The level has its surface already.
Result<> readEntitiesJson(const Value::List& list, LevelVersion version, Level& level);
/// What an entity gets whose file gives it no id.
EntityId idOfPlace(std::size_t index);
void writeEntitiesJson(JsonPrinter& json, const Level& level, LevelVersion version);

} // namespace diorama
