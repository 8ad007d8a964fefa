#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama {

struct Editor;
class LevelSession;

/// Pasted things and prefabs, which hang under the pointer until a click lays them down.

/// Lays copied text down, apart from what is locked.
Result<Selection> pasteUnlocked(const LevelSession& session, Level& level, std::string_view text, Cell at);
void carry(const Editor& editor, const Message& label, const std::string& text);
/// Does a command that turns or flips the selection to what is being carried.
void turnCarried(const Editor& editor, const LevelCommand& command);

} // namespace diorama
