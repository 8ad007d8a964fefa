#pragma once

#include "io/files/Files.h"

#include <chrono>
#include <vector>

/// The last few things that each file held before Diorama replaced or removed it. They lie outside every project.
namespace diorama {

struct Version {
    /// Whose version it is.
    Path file;
    std::chrono::sys_time<std::chrono::milliseconds> replacedAt;
    /// A checkout may bring back a file of any age, so this does not give their order.
    std::chrono::sys_seconds savedAt;
    Path copy;
};

/// A program says where they are kept before it writes anything. Until then none are.
void keepVersionsIn(Path folder);

/// `bytes` is what the file holds now.
Result<> keepVersion(const Path& file, std::string_view bytes);
/// Newest first.
std::vector<Version> versionsOf(const Path& file);
/// Those of every file below a folder, newest first.
std::vector<Version> versionsBelow(const Path& folder);
/// A file has been renamed, or a folder with all below it.
void moveVersions(const Path& from, const Path& to);

} // namespace diorama
