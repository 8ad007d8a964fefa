#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// All of a game's text in one table, with a column for each language, which goes out and comes back as a PO file.
void editLanguages(Editor& editor);

} // namespace diorama
