#include "app/editor/Editor.h"
#include "widgets/forms/Dialogs.h"

#include <QGuiApplication>
#include <QMainWindow>

// The current level has its history and the project's other files have theirs. Undo and Redo go through both, in the
// order in which the steps were made.
namespace diorama {
namespace {

bool canUndoLevel(const Editor& editor) {
    LevelSession* session = editor.session();
    return session != nullptr && (session->document().canUndo() || session->document().isEditing());
}

bool canRedoLevel(const Editor& editor) {
    return editor.session() != nullptr && editor.session()->document().canRedo();
}

/// `offset` is 0 for the step that Undo would take back, and 1 for the one that Redo would make.
std::uint64_t levelSerial(const Editor& editor, std::size_t offset) {
    const Document& document = editor.session()->document();
    return document.history()[document.position() + offset].serial;
}

void undo(const Editor& editor) {
    FileHistory& files = editor.workspace.history();
    const FileHistory::Step* step = files.nextUndo();
    if (canUndoLevel(editor) &&
        (step == nullptr || editor.session()->document().isEditing() || levelSerial(editor, 0) > step->serial)) {
        editor.session()->document().undo();
    } else if (step != nullptr) {
        const Message label = step->label;
        if (succeeded(&editor.window, Message::tr("“%1” cannot be undone.").arg(label), files.undo())) {
            editor.say(Message::tr("Undone: %1").arg(label));
        }
        editor.actions.refresh();
    }
}

void redo(const Editor& editor) {
    FileHistory& files = editor.workspace.history();
    const FileHistory::Step* step = files.nextRedo();
    if (canRedoLevel(editor) && (step == nullptr || levelSerial(editor, 1) < step->serial)) {
        editor.session()->document().redo();
    } else if (step != nullptr) {
        const Message label = step->label;
        if (succeeded(&editor.window, Message::tr("“%1” cannot be redone.").arg(label), files.redo())) {
            editor.say(Message::tr("Redone: %1").arg(label));
        }
        editor.actions.refresh();
    }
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
