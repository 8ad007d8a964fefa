#include "app/editor/Editor.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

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

/// Of the step that Undo would take back; 0 for none.
std::uint64_t undoSerial(const Document& document) {
    return document.history()[document.position()].serial;
}

constexpr std::uint64_t noRedo = std::numeric_limits<std::uint64_t>::max();

std::uint64_t redoSerial(const Document& document) {
    return document.canRedo() ? document.history()[document.position() + 1].serial : noRedo;
}

/// Takes back each open level's part of a step, unless that level has been edited since.
void undoInLevels(const Editor& editor, FileHistory::Span span) {
    for (const auto& session : editor.workspace.sessions()) {
        Document& document = session->document();
        const auto isPart = [&](const Document::Step& step) { return span.contains(step.serial); };
        if (span.contains(undoSerial(document))) {
            document.undo();
        } else if (std::ranges::any_of(std::span(document.history()).first(document.position()), isPart)) {
            editor.say(
                Message::tr("“%1” has been edited since, and keeps that change").arg(session->title().toStdString()));
        }
    }
}

void undo(const Editor& editor) {
    LevelSession* session = editor.session();
    if (session != nullptr && session->document().isEditing()) {
        session->document().undo();
        return;
    }
    FileHistory& files = editor.workspace.history();
    const FileHistory::Step* step = files.nextUndo();
    const FileHistory::Span span = files.around(
        std::max(session != nullptr ? undoSerial(session->document()) : 0, step != nullptr ? step->serial : 0));
    undoInLevels(editor, span); // First, since a file that a level still uses cannot be taken away.
    if (step != nullptr && span.contains(step->serial)) {
        const Message label = step->label;
        if (!succeeded(&editor.window, Message::tr("“%1” cannot be undone.").arg(label), files.undo())) {
            return;
        }
        editor.say(Message::tr("Undone: %1").arg(label));
    }
}

void redo(const Editor& editor) {
    LevelSession* session = editor.session();
    FileHistory& files = editor.workspace.history();
    const FileHistory::Step* step = files.nextRedo();
    const FileHistory::Span span = files.around(std::min(session != nullptr ? redoSerial(session->document()) : noRedo,
                                                         step != nullptr ? step->serial : noRedo));
    if (step != nullptr && span.contains(step->serial)) {
        const Message label = step->label;
        if (!succeeded(&editor.window, Message::tr("“%1” cannot be redone.").arg(label), files.redo())) {
            return;
        }
        editor.say(Message::tr("Redone: %1").arg(label));
    }
    for (const auto& open : editor.workspace.sessions()) {
        if (span.contains(redoSerial(open->document()))) {
            open->document().redo();
        }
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
    // History lists only the level's steps, so the menu says when the next is one of the project's.
    const auto name = [&editor, &files](bool isOpen) {
        const FileHistory::Step* step = files.nextUndo();
        LevelSession* session = editor.session();
        const bool isNamed =
            isOpen && step != nullptr && (session == nullptr || step->serial > undoSerial(session->document()));
        editor.actions["edit.undo"].setText(
            plainMenuText(shown(isNamed ? Message::tr("Undo: %1").arg(step->label) : Message::tr("Undo"))));
    };
    QMenu& menu = editor.actions.menu(Menu::Edit);
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [name] { name(true); });
    QObject::connect(&menu, &QMenu::aboutToHide, &menu, [name] { name(false); });
}

} // namespace diorama
