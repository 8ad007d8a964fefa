#pragma once

#include "engine/core/JsonPrinter.h"
#include "engine/core/Result.h"
#include "engine/world/Level.h"
#include "engine/world/Schema.h"
#include "io/level/LevelVersion.h"

/// The "layers" and the "legend" of a level file.
namespace diorama {

/// Takes the two keys from the file's `fields`, and puts back what it does not know of them.
Result<> readLayersJson(Properties& fields, const Schema& schema, LevelVersion version, Level& level);
/// `unknown` has what was put back.
void writeLayersJson(JsonPrinter& json, const Level& level, const Schema& schema, LevelVersion version,
                     const Properties& unknown);

} // namespace diorama
