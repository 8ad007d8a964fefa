#pragma once

class QWidget;

namespace diorama {

class Workspace;

/// The form for game.json. It saves only the keys that the designer changed.
void editGameSettings(QWidget* parent, Workspace& workspace);
/// The same, opened at one of the game's rules.
void editGameRules(QWidget* parent, Workspace& workspace, int rule);

} // namespace diorama
