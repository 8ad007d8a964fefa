#pragma once

#include "engine/core/Value.h"
#include "io/files/editor/FileSet.h"
#include "io/project/Project.h"

namespace diorama {

/// What makes the change from `before` to `after` in a JSON file of a project, as that file is now: keys that another
/// program has changed meanwhile stay. If it has changed one of the same keys, the result holds `after`'s value there,
/// and the gate will refuse it as unseen. Fails if the file is there and cannot be read.
Result<FileSet> jsonChange(const Path& folder, const std::string& path, const Properties& before,
                           const Properties& after);
/// The same for game.json.
Result<FileSet> projectChange(const Path& folder, const Project& before, const Project& after);

} // namespace diorama
