#pragma once

#include <string>

namespace diorama {

struct Editor;

/// What the Levels panel does to a level's file, given by its path from the project. Each asks what it needs to know.

/// game.json, pins and replays follow, and so does the level's tab.
void renameLevel(Editor& editor, const std::string& path);
/// The copy has any unsaved changes, and opens.
void duplicateLevel(Editor& editor, const std::string& path);
/// Takes it out of the game, and moves its file to the system's trash.
void trashLevel(Editor& editor, const std::string& path);

} // namespace diorama
