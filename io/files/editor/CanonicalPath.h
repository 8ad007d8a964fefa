#pragma once

#include "io/files/Files.h"

namespace diorama {

/// Absolute, with symlinks followed, so that one file has one name.
inline Path canonicalPath(const Path& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

} // namespace diorama
