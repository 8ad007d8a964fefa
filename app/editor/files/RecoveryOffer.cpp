#include "app/editor/files/RecoveryOffer.h"

#include "app/editor/Editor.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/files/Recovery.h"
#include "io/level/LevelFile.h"
#include "widgets/forms/Dialogs.h"

#include <QMainWindow>

namespace diorama {
namespace {

/// Returns whether the level is safe again in this editor's own copies.
bool recover(const Editor& editor, const RecoveredLevel& found) {
    Workspace& workspace = editor.workspace;
    const bool holdsWork =
        std::ranges::any_of(workspace.sessions(), [](auto& open) { return open->document().isModified(); });
    if (found.project != workspace.folder() && Project::load(found.project) && !holdsWork) {
        editor.files.openProject(found.project);
    }
    const bool isOpen = loadLevel(found.file) && editor.files.openLevel(found.file);
    if (isOpen && !found.fileHasChanged() && !editor.session()->document().isModified()) {
        editor.session()->document().edit(Message::tr("Recover"), [&](Level& level) { level = found.level; });
    } else {
        workspace.add(found.level, {}, workspace.assetsFor(found.fileIsGone() ? Path() : found.file));
    }
    return editor.recovery.flush();
}

} // namespace

void offerRecovery(const Editor& editor) {
    for (const RecoveredLevel& found : editor.recovery.abandoned()) {
        Message detail = Message::verbatim(toUtf8(found.file));
        if (found.file.empty()) {
            detail = Message::tr("%1, never saved. %2").arg(editorOf(found.level).label()).arg(toUtf8(found.project));
        } else if (found.fileIsGone()) {
            detail = Message::tr("%1 is no longer there. Your version opens as an untitled level of the open project.")
                         .arg(detail);
        } else if (found.fileHasChanged()) {
            detail = Message::tr("%1 has changed on disk since. It stays as it is, and your version opens beside it as "
                                 "an untitled level.")
                         .arg(detail);
        }
        const std::size_t answer =
            ask(&editor.window, Message::tr("Diorama closed before your changes were saved. Recover them?"), detail,
                {Message::tr("Recover"), Message::tr("Discard"), Message::tr("Later")});
        if ((answer == 0 && recover(editor, found)) || answer == 1) {
            editor.recovery.discard(found);
        }
    }
}

} // namespace diorama
