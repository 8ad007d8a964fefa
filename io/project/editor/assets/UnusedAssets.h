#pragma once

#include "io/files/editor/FileSet.h"
#include "io/project/editor/assets/AssetLinks.h"
#include "io/project/editor/assets/AssetUsage.h"

namespace diorama {

/// The assets that no level of a project needs, listed in its game or not, and that nothing in use names. `open` levels
/// stand in for what is saved. Fails if a level or game.json cannot be read, since that might use anything.
Result<PathSet> findUnusedAssets(const std::shared_ptr<const FileSource>& files, const LevelsByPath& open,
                                 Progress& progress);

/// Removes these assets with their sheets, masks, recipes and records.
FileSet removalOf(const PathSet& assets, const Path& project);

} // namespace diorama
