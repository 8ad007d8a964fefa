#pragma once

#include "io/files/editor/FileSet.h"
#include "io/project/editor/assets/AssetReferences.h"
#include "io/project/editor/assets/AssetUsage.h"

namespace diorama {

/// A new name for an asset or a level, with every change that it needs in a project. Nothing is written before `files`
/// is.
struct AssetRename {
    std::string newPath;
    FileSet files;
    /// For levels that are open with unsaved changes.
    AssetReferences references;

    /// Its folder and ending stay, and the files that share its name go along. Fails if the name is taken or unfit, or
    /// if any level, `open` ones included, would then miss a file.
    static Result<AssetRename> plan(const Path& project, const std::string& path, std::string_view newName,
                                    const LevelsByPath& open, Progress& progress);
};

} // namespace diorama
