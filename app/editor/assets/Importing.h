#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// Asks how each is to come in, or once for all that are alike. A folder is a sprite, or else its files.
void importFiles(Editor& editor, const std::vector<Path>& files);

/// Offers a text as a map. Returns false, and shows nothing, if it is none or no project is open.
bool importText(Editor& editor, const std::string& text);

/// Brings a file of the project in again from its source, as one undo step. Asks first if that would lose edits.
void importAgain(Editor& editor, const std::string& path);

} // namespace diorama
