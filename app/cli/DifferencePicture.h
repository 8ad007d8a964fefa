#pragma once

#include "engine/core/Assets.h"
#include "io/merge/FileMerge.h"

namespace diorama::cli {

/// The overviews of both states side by side, with the differences outlined.
Result<Image> drawDifferences(const Level& before, const Level& after, Assets& assets);

} // namespace diorama::cli
