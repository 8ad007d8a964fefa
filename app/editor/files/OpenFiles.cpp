#include "app/editor/Editor.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/play/Playtesting.h"
#include "io/level/ReplayFile.h"
#include "widgets/forms/Dialogs.h"

#include <QMainWindow>

namespace diorama {
namespace {

/// Opens the level that the replay belongs to, if the project has it, and lists the run there. False if that
/// level did not open, which the user has been told.
Result<bool> openReplay(const Editor& editor, const Path& file) {
    DIORAMA_TRY(replay, loadReplay(file));
    const bool inProject = editor.workspace.hasProject() && editor.workspace.assets().exists(replay.level);
    if (inProject && !editor.files.openInProject(editor.workspace.folder() / toPath(replay.level))) {
        return false;
    }
    if (editor.session() == nullptr) {
        return fail(Message::tr("open its level, %1, first").arg(replay.level), toUtf8(file));
    }
    DIORAMA_CHECK(editor.playtesting.addReplay(file));
    return true;
}

} // namespace

void openFiles(Editor& editor, const std::vector<Path>& paths) {
    std::vector<Path> foreign;
    int replays = 0;
    for (const Path& path : paths) {
        std::error_code ignored;
        const std::string name = toUtf8(path.filename());
        if (name.ends_with(replayEnding)) {
            const Result<bool> listed = openReplay(editor, path);
            replays += succeeded(&editor.window, Message::tr("The run cannot be played."), listed) && *listed ? 1 : 0;
        } else if (kindOfFile(name) != nullptr || name == Project::fileName ||
                   !std::filesystem::is_regular_file(path, ignored)) {
            editor.files.open(path);
        } else {
            foreign.push_back(path);
        }
    }
    if (replays == 1 && editor.session() != nullptr && !editor.session()->runs().all().empty()) {
        succeeded(&editor.window, Message::tr("The run cannot be played."),
                  editor.playtesting.watch(editor.session()->runs().all().size() - 1));
    }
    if (!foreign.empty()) {
        importFiles(editor, foreign);
    }
}

} // namespace diorama
