#pragma once

#include "io/files/Files.h"
#include "io/import/sprite/SpriteDraft.h"

namespace diorama {

/// A sprite whose pictures are files named like "guard_walk_ne_2.png": what it is, its action, its direction and its
/// frame. Any of the four may be left out, or be the name of a folder. `source` is a folder, or one image, which brings
/// those beside it that show the same thing.
Result<SpriteDraft> readFrameFiles(const Path& source);

} // namespace diorama
