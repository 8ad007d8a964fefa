#include "app/editor/play/ReplayFolder.h"

#include "engine/core/Text.h"
#include "io/level/ReplayFile.h"
#include "io/project/Project.h"
#include "widgets/Translate.h"

#include <QDirIterator>
#include <algorithm>

namespace diorama {
namespace {

namespace fs = std::filesystem;

/// A browser calls a second download "cave.replay (1).json".
bool isNamedAsReplay(const Path& file) {
    const std::string name = lowerCase(toUtf8(file.filename()));
    return name.ends_with(".json") && name.find(".replay") != std::string::npos;
}

/// Visits the files below a folder, but for hidden ones, for as long as `visit` returns true.
void forEachFile(const Path& folder, const std::function<bool(const Path&)>& visit) {
    QDirIterator files(toQString(folder), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext() && visit(toPath(files.next()))) {
    }
}

/// One, or those of a whole game.
Result<std::vector<Replay>> replaysIn(const Path& file) {
    DIORAMA_TRY(text, readFile(file));
    Result<Replay> replay = readReplay(text);
    if (replay) {
        return std::vector{std::move(*replay)};
    }
    DIORAMA_TRY(legs, readWalkthrough(text));
    if (legs.empty()) {
        return fail(replay.error());
    }
    return legs;
}

} // namespace

Result<ReplayFolder> readReplayFolders(const std::vector<Path>& folders, Progress& progress) {
    std::set<Path> files;
    for (const Path& folder : folders) {
        forEachFile(folder, [&](const Path& file) {
            if (isNamedAsReplay(file)) {
                files.insert(file);
            }
            return !progress.cancelled();
        });
    }
    ReplayFolder found;
    double done = 0;
    for (const Path& file : files) {
        DIORAMA_CHECK(progress.reach(done++ / static_cast<double>(files.size())));
        Result<std::vector<Replay>> replays = inFile(toUtf8(file), replaysIn(file));
        if (!replays) {
            found.faults.push_back(replays.error());
            continue;
        }
        for (Replay& replay : *replays) {
            found.replays.push_back({.level = std::move(replay.level),
                                     .levelHash = replay.levelHash,
                                     .start = {},
                                     .inputs = {},
                                     .secondInputs = {},
                                     .trail = std::move(replay.trail),
                                     .result = replay.result});
        }
    }
    DIORAMA_CHECK(progress.reach(1));
    return found;
}

bool isReplayFolder(const Path& path) {
    std::error_code ignored;
    if (!fs::is_directory(path, ignored) || fs::exists(path / Project::fileName, ignored)) {
        return false;
    }
    bool hasReplay = false;
    int patience = 2000;
    forEachFile(path, [&](const Path& file) {
        hasReplay = isNamedAsReplay(file);
        return !hasReplay && --patience > 0;
    });
    return hasReplay;
}

} // namespace diorama
