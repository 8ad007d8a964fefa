#pragma once

#include "app/editor/Editor.h"

namespace diorama {

// The current level has its history and the project's other files have theirs. These go through both, in the order in
// which the steps were made. A step that fails is reported, and gives false.
bool undo(const Editor& editor);
bool redo(const Editor& editor);

} // namespace diorama
