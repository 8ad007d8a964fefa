#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// Shows a kind's form, and writes what it makes.
void runFileCommand(const Editor& editor, const FileCommand& command);

} // namespace diorama
