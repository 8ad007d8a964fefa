#pragma once

#include <string>

namespace diorama {

struct Editor;

/// What the Levels panel does to a level's file, given by its path from the project. Each asks what it needs to know,
/// and is an undo step.

/// game.json, pins and replays follow, and so does the level's tab.
void renameLevel(Editor& editor, const std::string& path);
/// The copy has any unsaved changes, and opens.
void duplicateLevel(Editor& editor, const std::string& path);
/// Takes it out of the game, and removes its file, which stays among the earlier versions.
void deleteLevel(Editor& editor, const std::string& path);

} // namespace diorama
