#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// The Play menu's commands for heat maps, and their legend under the views.
void addHeatMaps(Editor& editor);
/// Reads the replays in the folders. From then on, each level that is looked at shows the heat map of its own.
void showHeatMaps(const Editor& editor, const std::vector<Path>& folders);

} // namespace diorama
