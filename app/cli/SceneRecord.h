#pragma once

#include "engine/world/Level.h"
#include "io/files/Files.h"

namespace diorama::cli {

/// What is kept of a level that has gone out as a scene. Only with it can the edits that were made in the scene be told
/// from those made in the level meanwhile. It lies in the data folder, since Blender keeps nothing but names.
class SceneRecord {
public:
    SceneRecord(const std::string& stamp, Path levelFile);

    /// Keeps the level that a scene with this stamp is written from.
    Result<> keepOrigin(const Level& level) const;
    /// That level: `present` if its objects are still the same, or else the one that was kept, or a recent commit's.
    /// Fails if it was another level, or cannot be found.
    Result<Level> findOrigin(const Level& present) const;

    /// Where a copy of a scene is kept as it last came in.
    Path copyOf(const Path& sceneFile) const;
    Result<> keepCopyOf(const Path& sceneFile) const;

private:
    std::string stamp_;
    Path levelFile_;
    Path folder_;
};

} // namespace diorama::cli
