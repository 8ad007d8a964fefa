#pragma once

#include "engine/logic/editor/RuleRenaming.h"
#include "io/files/editor/FileSet.h"

#include <set>

namespace diorama {

/// What gives counters new names in game.json, the definitions and each level that is not among `openLevels`, by its
/// path from the project. Fails if a level cannot be read, since that might use them.
Result<FileSet> planCounterRename(const Path& project, const logic::NewNames& names,
                                  const std::set<std::string>& openLevels);

} // namespace diorama
