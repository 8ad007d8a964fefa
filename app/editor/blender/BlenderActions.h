#pragma once

namespace diorama {

struct Editor;

/// Level › Edit in Blender, and the same for a kit's piece.
void addBlenderActions(Editor& editor);

} // namespace diorama
