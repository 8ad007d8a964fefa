#pragma once

#include "app/editor/Editor.h"

namespace diorama {

// What adds stock assets to a project, and takes assets out of it. Each is one undo step.

void addFromLibrary(Editor& editor);
/// For the open level.
void addMissingStock(Editor& editor);
/// Shows what uses it first.
void deleteAsset(Editor& editor, const std::string& path);
void removeUnusedAssets(Editor& editor);

} // namespace diorama
