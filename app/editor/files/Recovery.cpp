#include "app/editor/files/Recovery.h"

#include "app/editor/files/DataFolder.h"
#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "io/files/editor/System.h"
#include "io/level/LevelFile.h"
#include "widgets/Translate.h"

#include <QDir>

namespace diorama {
namespace {

constexpr int formatVersion = 1;
/// Milliseconds from an edit to the start of its copy, which leaves over a second for writing it.
constexpr int copyDelay = 700;

Path recoveryRoot() {
    return dataFolder() / "recovery";
}

/// A copy is one line of JSON, then the level's own bytes.
std::string encodeCopy(const RecoveredLevel& contents) {
    const std::string bytes = writeLevel(contents.level);
    return toJson(Properties{{"ending", kindOf(contents.level).fileEnding()},
                             {"file", toUtf8(contents.file)},
                             {"hash", toHex(hashBytes(bytes))},
                             {"project", toUtf8(contents.project)},
                             {"seen", toHex(*contents.seenHash)},
                             {"version", formatVersion}}) +
           '\n' + bytes;
}

std::optional<RecoveredLevel> readCopy(const Path& copy) {
    const Result<std::string> read = readFile(copy);
    const std::string_view bytes = read ? *read : std::string_view();
    const std::string_view head = bytes.substr(0, bytes.find('\n') + 1);
    const std::string_view body = bytes.substr(head.size());
    const Value facts = parseJson(head).value_or(Value());
    if (!checkFormatVersion(facts["version"], formatVersion) || facts["hash"].text() != toHex(hashBytes(body))) {
        return std::nullopt;
    }
    Result<Level> level = readLevel(body, facts["ending"].text());
    if (!level) {
        return std::nullopt;
    }
    return RecoveredLevel{std::move(*level), toPath(facts["file"].text()), toPath(facts["project"].text()), copy,
                          facts["seen"].isText() ? std::optional(parseId(facts["seen"].text())) : std::nullopt};
}

} // namespace

bool RecoveredLevel::fileIsGone() const {
    std::error_code ignored;
    return !std::filesystem::exists(file, ignored);
}

bool RecoveredLevel::fileHasChanged() const {
    const Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return false;
    }
    return seenHash ? *seenHash != hashBytes(*bytes) : changeTime(file) > changeTime(copy);
}

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace), folder_(recoveryRoot() / idText(newEntityId())), lock_(toQString(folder_) + ".lock") {
    QDir().mkpath(toQString(recoveryRoot()));
    lock_.tryLock();
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(copyDelay);
    connect(&timer_, &QTimer::timeout, this, &Recovery::copyChanged);
    connect(&workspace, &Workspace::sessionAdded, this, [this](const LevelSession& session) {
        copies_[&session].path = folder_ / (idText(newEntityId()) + ".level");
        connect(&session, &LevelSession::changed, this, [this](unsigned aspects) {
            if ((aspects & aspect::history) != 0) {
                schedule();
            }
        });
        schedule();
    });
    connect(&workspace, &Workspace::sessionClosing, this, [this](const LevelSession& session) {
        remove(copies_[&session]);
        copies_.erase(&session);
    });
}

Recovery::~Recovery() {
    writer_.waitForDone();
    QDir(toQString(folder_)).removeRecursively();
}

void Recovery::schedule() {
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void Recovery::remove(Copy& copy) {
    if (copy.contents) {
        copy.contents.reset();
        writer_.start([path = toQString(copy.path)] { QFile::remove(path); });
    }
}

void Recovery::copyChanged() {
    if (writer_.activeThreadCount() > 0) {
        timer_.start();
        return;
    }
    const bool retries = failed_.exchange(false);
    hasToldOfFailure_ = hasToldOfFailure_ && retries;
    for (const auto& session : workspace_.sessions()) {
        Copy& copy = copies_[session.get()];
        const std::optional<Level> unkept = unkeptLevel ? unkeptLevel(*session) : std::nullopt;
        if (!unkept && !session->document().isModified()) {
            remove(copy);
            continue;
        }
        RecoveredLevel now{unkept.value_or(session->level()), session->path(), workspace_.folder(), copy.path,
                           session->seenHash()};
        if (retries || copy.contents != now) {
            write(copy, std::move(now));
        }
    }
}

void Recovery::write(Copy& copy, RecoveredLevel contents) {
    copy.contents = contents;
    writer_.start([this, contents = std::move(contents)] {
        const Result<> outcome = writeFile(contents.copy, encodeCopy(contents));
        if (outcome) {
            return;
        }
        failed_ = true;
        QMetaObject::invokeMethod(this, [this, error = outcome.error()] {
            schedule();
            if (!hasToldOfFailure_ && onFailure) {
                hasToldOfFailure_ = true;
                onFailure(error);
            }
        });
    });
}

bool Recovery::flush() {
    writer_.waitForDone();
    copyChanged();
    writer_.waitForDone();
    return !failed_;
}

std::vector<RecoveredLevel> Recovery::abandoned() {
    std::vector<RecoveredLevel> found;
    for (const QFileInfo& folder : QDir(toQString(recoveryRoot())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        auto lock = std::make_unique<QLockFile>(folder.filePath() + ".lock");
        lock->setStaleLockTime(0); // Only its owner's death makes a lock stale, not its age.
        if (!lock->tryLock()) {
            continue;
        }
        adopted_.push_back(std::move(lock));
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.level"}, QDir::Files)) {
            if (auto level = readCopy(toPath(file.filePath()))) {
                found.push_back(std::move(*level));
            }
        }
        QDir().rmdir(folder.filePath()); // Only if it is empty.
    }
    return found;
}

void Recovery::discard(const RecoveredLevel& found) const {
    QFile::remove(toQString(found.copy));
    QDir().rmdir(toQString(found.copy.parent_path()));
}

} // namespace diorama
