#pragma once

#include "engine/core/JsonPrinter.h"
#include "io/level/LevelJson.h"

/// The "entities" of a level file.
namespace diorama {

/// The level has its surface already.
Result<> readEntitiesJson(const Value::List& list, LevelVersion version, Level& level);
void writeEntitiesJson(JsonPrinter& json, const Level& level, LevelVersion version);

} // namespace diorama
