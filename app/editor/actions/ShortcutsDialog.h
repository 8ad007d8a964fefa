#pragma once

class QWidget;

namespace diorama {

class ActionTable;

/// Lists every command with its keys, changes them, and shows which clash.
void editShortcuts(QWidget* window, const ActionTable& actions);

} // namespace diorama
