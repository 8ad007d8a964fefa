#pragma once

#include "engine/logic/editor/Naming.h"
#include "io/files/editor/FileSet.h"

#include <set>

namespace diorama {

/// What gives counters or entities new names in game.json, the definitions and each level that is not among
/// `openLevels`, by its path from the project. Fails if a level cannot be read, since that might use them.
Result<FileSet> planRename(const Path& project, const logic::Renaming& renaming,
                           const std::set<std::string>& openLevels);

} // namespace diorama
