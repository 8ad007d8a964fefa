#pragma once

#include "io/files/Files.h"
#include "io/import/sprite/SpriteDraft.h"

namespace diorama {

/// A sprite whose pictures are files named like "guard_walk_ne_2.png": what it is, its action, its direction and its
/// frame. Any of the four may be left out.
struct FrameFiles {
    std::string name;
    std::vector<Pose> poses;

    /// All images of a folder, or one image with those beside it that show the same thing.
    static Result<FrameFiles> read(const Path& source);
};

} // namespace diorama
