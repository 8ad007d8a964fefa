#pragma once

#include "engine/core/Result.h"
#include "engine/world/Level.h"
#include "io/level/LevelVersion.h"

/// The JSON format that all kinds without one of their own share. docs/formats.md describes it.
///
/// Version 2 is laid out for git, which merges lines and knows nothing of their meaning. Each row, name and entity is
/// one line that says all of what it is, so no way of matching lines up can give it another meaning. Lines that are
/// always there keep two branches' changes apart, and no edit needs a comma on another line.
namespace diorama {

class Kind;

Result<Level> readLevelJson(std::string_view text, const Kind& kind);
/// The first version is byte for byte the first release's, whose replays hold a hash of it.
std::string writeLevelJson(const Level& level, LevelVersion version = LevelVersion::Current);

} // namespace diorama
