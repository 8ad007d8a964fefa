#pragma once

namespace diorama {

struct Editor;

/// Level › Compare with, the Changes panel, and the offer to set git up.
void addGitActions(Editor& editor);

} // namespace diorama
