#include "app/editor/files/Undoing.h"

#include "widgets/forms/Dialogs.h"

#include <QMainWindow>

namespace diorama {
namespace {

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

} // namespace

bool undo(const Editor& editor) {
    LevelSession* session = editor.session();
    if (session != nullptr && session->document().isEditing()) {
        session->document().undo();
        return true;
    }
    FileHistory& files = editor.workspace.history();
    const FileHistory::Step* step = files.nextUndo();
    const FileHistory::Span span = files.around(
        std::max(session != nullptr ? undoSerial(session->document()) : 0, step != nullptr ? step->serial : 0));
    undoInLevels(editor, span); // First, since a file that a level still uses cannot be taken away.
    if (step != nullptr && span.contains(step->serial)) {
        const Message label = step->label;
        if (!succeeded(&editor.window, Message::tr("“%1” cannot be undone.").arg(label), files.undo())) {
            return false;
        }
        editor.say(Message::tr("Undone: %1").arg(label));
    }
    return true;
}

bool redo(const Editor& editor) {
    LevelSession* session = editor.session();
    FileHistory& files = editor.workspace.history();
    const FileHistory::Step* step = files.nextRedo();
    const FileHistory::Span span = files.around(std::min(session != nullptr ? redoSerial(session->document()) : noRedo,
                                                         step != nullptr ? step->serial : noRedo));
    if (step != nullptr && span.contains(step->serial)) {
        const Message label = step->label;
        if (!succeeded(&editor.window, Message::tr("“%1” cannot be redone.").arg(label), files.redo())) {
            return false;
        }
        editor.say(Message::tr("Redone: %1").arg(label));
    }
    for (const auto& open : editor.workspace.sessions()) {
        if (span.contains(redoSerial(open->document()))) {
            open->document().redo();
        }
    }
    return true;
}

} // namespace diorama
