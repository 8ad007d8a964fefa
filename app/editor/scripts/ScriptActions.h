#pragma once

namespace diorama {

struct Editor;

/// Level › Run a script.
void addScriptActions(Editor& editor);

} // namespace diorama
