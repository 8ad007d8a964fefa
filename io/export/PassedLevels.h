#pragma once

#include "engine/core/Progress.h"
#include "io/export/ExportCache.h"
#include "io/project/editor/checks/Finding.h"

namespace diorama {

/// As `checkProject`, but passes over each level in which the last export found nothing, unless it has changed since,
/// or anything that its check looked at has.
std::vector<Finding> checkProjectAgain(const Path& folder, ExportCache& cache, Progress& progress);

} // namespace diorama
