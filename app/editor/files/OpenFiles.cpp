#include "app/editor/Editor.h"
#include "app/editor/assets/Importing.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/play/Playtesting.h"
#include "app/editor/play/ReplayFolder.h"
#include "io/import/Importer.h"
#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "io/project/editor/ProjectFolder.h"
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

/// Rather than to import. A folder of pictures is no project, and another program's ".map" is no level.
bool isToOpen(const Editor& editor, const Path& path) {
    std::error_code ignored;
    const bool canImport = editor.workspace.hasProject() && !projectAbove(path);
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return !canImport || !std::filesystem::is_directory(path, ignored);
    }
    const Kind* kind = kindOfFile(toUtf8(path.filename()));
    if (kind != nullptr && kind->textFormat() != nullptr && canImport) {
        return !loadLevel(path).map(isBlankText).value_or(false);
    }
    return kind != nullptr || path.filename() == Project::fileName;
}

} // namespace

void openFiles(Editor& editor, const std::vector<Path>& paths) {
    std::vector<Path> foreign;
    std::vector<Path> replayFolders;
    int replays = 0;
    for (const Path& path : paths) {
        std::error_code ignored;
        const std::string name = toUtf8(path.filename());
        if (name.ends_with(replayEnding)) {
            const Result<bool> listed = openReplay(editor, path);
            replays += succeeded(&editor.window, Message::tr("The run cannot be played."), listed) && *listed ? 1 : 0;
        } else if (isReplayFolder(path)) {
            replayFolders.push_back(path);
        } else if (isToOpen(editor, path)) {
            editor.files.open(path);
        } else {
            foreign.push_back(path);
        }
    }
    if (replays == 1 && editor.session() != nullptr && !editor.session()->runs().all().empty()) {
        succeeded(&editor.window, Message::tr("The run cannot be played."),
                  editor.playtesting.watch(editor.session()->runs().all().size() - 1));
    }
    if (!replayFolders.empty()) {
        editor.showHeatMaps(replayFolders);
    }
    if (!foreign.empty()) {
        importFiles(editor, foreign);
    }
}

} // namespace diorama
