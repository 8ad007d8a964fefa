#pragma once

#include "app/editor/Editor.h"
#include "io/project/editor/AssetUsage.h"

namespace diorama {

/// The open levels that draw on the project's assets. One that has never been saved goes by its title.
LevelsByPath openLevels(const Workspace& workspace);

/// Renames an asset or a level in every file and every open level, as one undo step, or changes nothing. Returns its
/// new path.
Result<std::string> renameAsset(const Editor& editor, const std::string& path, const std::string& name);

} // namespace diorama
