#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// The status bars, the title, the menus, the tally, the font and the icon, with a preview of each.
void editLook(Editor& editor);

} // namespace diorama
