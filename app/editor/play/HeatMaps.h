#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// The Play menu's commands for heat maps, and their legend under the views.
void addHeatMaps(Editor& editor);

} // namespace diorama
