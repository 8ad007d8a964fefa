#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// Renames an asset or a level in every file and every open level, as one undo step, or changes nothing. Returns its
/// new path.
Result<std::string> renameAsset(const Editor& editor, const std::string& path, const std::string& name);

} // namespace diorama
