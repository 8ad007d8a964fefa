#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// Whether the active view's camera goes around its level.
bool canTakePhotos(const Editor& editor);
/// Frames and saves a picture or a turntable of the open level, starting from that camera.
void takePhotos(const Editor& editor);

} // namespace diorama
