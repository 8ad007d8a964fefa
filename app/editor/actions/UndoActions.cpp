#include "app/editor/files/Undoing.h"

#include <QGuiApplication>

namespace diorama {
namespace {

bool canUndoLevel(const Editor& editor) {
    LevelSession* session = editor.session();
    return session != nullptr && (session->document().canUndo() || session->document().isEditing());
}

bool canRedoLevel(const Editor& editor) {
    return editor.session() != nullptr && editor.session()->document().canRedo();
}

} // namespace

void addUndoActions(Editor& editor) {
    const bool mirrored = QGuiApplication::isRightToLeft();
    const FileHistory& files = editor.workspace.history();
    editor.actions.add(Menu::Edit, {"edit.undo", Message::tr("Undo"), [&editor] { undo(editor); }, "Ctrl+Z",
                                    mirrored ? "redo" : "undo",
                                    [&] { return canUndoLevel(editor) || files.nextUndo() != nullptr; }});
    editor.actions.add(Menu::Edit, {"edit.redo", Message::tr("Redo"), [&editor] { redo(editor); },
                                    "Ctrl+Shift+Z; Ctrl+Y", mirrored ? "undo" : "redo",
                                    [&] { return canRedoLevel(editor) || files.nextRedo() != nullptr; }});
    editor.actions.separate(Menu::Edit);
}

} // namespace diorama
