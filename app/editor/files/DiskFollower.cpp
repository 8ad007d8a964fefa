#include "app/editor/files/DiskFollower.h"

#include "engine/core/Hash.h"
#include "io/files/editor/System.h"
#include "io/merge/FileMerge.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/session/Comparison.h"

namespace diorama {

namespace fs = std::filesystem;

bool DiskFollower::follow(LevelSession& session) {
    const Path& path = session.path();
    const State& state = states_[&session];
    std::error_code ignored;
    const bool looksAlike = changeTime(path) == state.time && fs::file_size(path, ignored) == state.size;
    return path.empty() || looksAlike || reread(session);
}

void DiskFollower::markOnlyCopy(LevelSession& session) {
    if (!session.document().isModified()) {
        states_[&session].lastSaved = session.level();
    }
    session.document().markSaved(std::nullopt);
}

bool DiskFollower::reread(LevelSession& session) {
    State& state = states_[&session];
    state.time = changeTime(session.path());
    const Result<std::string> bytes = readFile(session.path());
    if (!bytes) {
        state.size = 0;
        state.reported = hashBytes({});
        markOnlyCopy(session);
        return true;
    }
    state.size = bytes->size();
    const std::uint64_t hash = hashBytes(*bytes);
    const bool isAsSeen = hash == session.seenHash();
    if (isAsSeen ? state.reported == 0 : hash == state.reported) {
        return true;
    }
    Result<Level> theirs = readOurSide(*bytes, toUtf8(session.path()));
    if (!theirs) {
        // These bytes do not count as seen, so no save replaces them unasked.
        state.reported = hash;
        markOnlyCopy(session);
        showError(&window_,
                  Message::tr("The file has changed on disk, and cannot be read. The level stays as it is here."),
                  theirs.error());
        return false;
    }
    Document& document = session.document();
    const bool hasOwnChanges = document.isModified() && state.lastSaved != document.level();
    const bool differs = !isAsSeen && *theirs != document.level();
    enum Answer : std::uint8_t { Load, Keep, Later };
    std::size_t answer = differs ? Load : Keep;
    if (differs && hasOwnChanges) {
        answer = ask(&window_,
                     Message::tr("“%1” has changed on disk, and you have changed it here too.")
                         .arg(session.title().toStdString()),
                     Message::tr("If you load it, Undo brings yours back. If you keep yours, the other "
                                 "stays among the earlier versions when you save."),
                     {Message::tr("Load from disk"), Message::tr("Keep mine"), Message::tr("Later")});
    }
    if (answer == Later) {
        // The file stays unseen, so a save will ask.
        state.reported = hash;
        document.markSaved(std::nullopt);
        return false;
    }
    state.reported = 0;
    state.lastSaved.reset();
    if (answer == Load) {
        document.edit(Message::tr("Reload"), [&](Level& level) { level = *theirs; });
    }
    session.setSeenHash(hash);
    document.markSaved(std::move(*theirs));
    Comparison::of(session).followFile(*bytes);
    return true;
}

} // namespace diorama
