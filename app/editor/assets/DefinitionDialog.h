#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// The form for an entity type, such as an enemy, a weapon or a tank. It edits the file at `path`, or with none makes a
/// new one, which starts with `values` and is then ready to be placed. A new one has a role that fits those values, or
/// else the open level.
void editDefinition(Editor& editor, const std::string& path = {}, const Properties& values = {});

} // namespace diorama
