#pragma once

class QWidget;

namespace diorama {

class Workspace;

/// The form for game.json. It saves only the keys that the designer changed.
void editGameSettings(QWidget* parent, Workspace& workspace);

} // namespace diorama
