#pragma once

#include "io/files/Files.h"
#include "io/import/sprite/SpriteDraft.h"

namespace diorama {

// Doom names a picture by four letters for the thing, one for the frame and a digit for the side that it shows, as in
// TROOA1. A second letter and digit, as in TROOA2A8, name what its mirror image shows.

/// Those of `files` that are one thing's, named so; empty if there are none. With `member`, that file's thing.
std::vector<Path> doomFilesAmong(std::span<const Path> files, const Path& member = {});

Result<SpriteDraft> readDoomFrames(std::span<const Path> files);

} // namespace diorama
