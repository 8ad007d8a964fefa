#pragma once

#include "engine/core/Result.h"

#include <filesystem>

namespace diorama {

using Path = std::filesystem::path;

/// Paths in levels, archives and messages are UTF-8 with forward slashes, on every system.
Path toPath(std::string_view utf8);
std::string toUtf8(const Path& path);

/// Whether a path from a file stays below the folder that it is relative to.
bool staysInside(std::string_view relative);
/// Whether `path`, with all symlinks followed, lies in `folder`. It need not exist yet.
bool liesWithin(const Path& path, const Path& folder);

/// Refuses what is not a plain file, and one past the size limit.
Result<std::string> readFile(const Path& path);
/// Atomic and synced: afterwards the file is whole, old or new. It keeps its permissions, a symlink is written through,
/// and missing folders are made.
Result<> writeFile(const Path& path, std::string_view bytes);

} // namespace diorama
