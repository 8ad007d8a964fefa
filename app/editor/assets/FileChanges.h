#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// Writes what a kind has made, as an undo step.
Result<> writeChanges(const Editor& editor, FileCommand::Changes changes, const Message& label);
/// Writes the definitions that the open level lacks to paste a text, and returns that level as it must be to use them.
Result<Level> defineForPaste(const Editor& editor, std::string_view text, const Message& label);

} // namespace diorama
