#pragma once

#include "app/editor/Editor.h"

namespace diorama {

/// "Sample game" for "sample". A whole game goes by its title.
Message templateLabel(std::string_view name);
/// Asks for a name and a place, then makes the project and opens it.
void newProject(Editor& editor, std::string_view templateName);
/// In a project, the level gets its file at once, and joins the game.
void newLevel(Editor& editor, const KindEditor& kind);

} // namespace diorama
