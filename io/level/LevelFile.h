#pragma once

#include "engine/world/Level.h"
#include "io/files/Files.h"

namespace diorama {

/// The ending of `name` says which kind it is, and errors name it.
Result<Level> readLevel(std::string_view bytes, std::string_view name);
/// The same level always gives the same bytes.
std::string writeLevel(const Level& level);

Result<Level> loadLevel(const Path& path);

/// Tells a replay's level from another version of it, by what it means. Layout, comments, symbols, unused names and the
/// file's unknown keys do not count. Replays store it, so it must never change.
std::uint64_t hashLevel(const Level& level);
/// What replays of version 1 hold: a hash of the bytes that the first release would save.
std::uint64_t hashLevelAsFirstRelease(const Level& level);

} // namespace diorama
