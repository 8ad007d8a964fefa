#pragma once

#include "io/files/Files.h"

#include <map>
#include <optional>

namespace diorama {

/// Changes to several files of one folder, which are made all or none.
struct FileSet {
    /// By path from the folder: the new bytes, or nothing to remove the file.
    std::map<std::string, std::optional<std::string>> files;

    /// Refuses a path that leads out of the folder, by its spelling or through a symlink. If a step fails, those
    /// before it are taken back.
    Result<> writeTo(const Path& folder) const;
};

} // namespace diorama
