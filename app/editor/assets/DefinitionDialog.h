#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// The form for an enemy, a weapon, a pickup or a prop. It edits the file at `path`, or with none makes a new one,
/// which starts with `values` and is then ready to be placed.
void editDefinition(Editor& editor, const std::string& path = {}, const Properties& values = {});

} // namespace diorama
