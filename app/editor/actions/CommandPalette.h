#pragma once

class QWidget;

namespace diorama {

class ActionTable;

/// Finds a command by typing parts of its name, and runs it.
void showCommandPalette(QWidget* window, const ActionTable& actions);

} // namespace diorama
