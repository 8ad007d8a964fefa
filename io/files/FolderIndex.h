#pragma once

#include "io/files/Files.h"

#include <optional>

namespace diorama {

/// The entry of a folder that has this name in any letter case. The folder is scanned only if it has changed since the
/// last time, so asking for many absent files costs one scan. Any thread may call.
std::optional<Path> entryInAnyCase(const Path& folder, std::string_view name);
/// How many scans that has taken in this process.
std::uint64_t folderScanCount();

} // namespace diorama
