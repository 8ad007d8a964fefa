#include "app/editor/files/LevelFiles.h"

#include "app/editor/files/Versions.h"
#include "engine/core/Hash.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"

#include <QApplication>
#include <QFileDialog>
#include <QScopedValueRollback>
#include <QSettings>

namespace diorama {
namespace {

namespace fs = std::filesystem;

constexpr int mostRecent = 8;

void noteRecent(const Path& path) {
    QStringList paths = LevelFiles::recentPaths();
    paths.removeAll(toQString(path));
    paths.prepend(toQString(path));
    QSettings().setValue("recent", paths.mid(0, mostRecent));
}

QString openLevelsKey(const Path& folder) {
    return "open-levels/" + fromUtf8(toHex(hashBytes(toUtf8(folder))));
}

} // namespace

LevelFiles::LevelFiles(QWidget& window, Workspace& workspace)
    : window_(window), workspace_(workspace), recovery_(workspace) {
    connect(&workspace, &Workspace::sessionClosing, this,
            [this](const LevelSession& session) { stamps_.erase(&session); });
    connect(&workspace, &Workspace::filesWritten, this, &LevelFiles::followDisk);
    recovery_.onFailure = [this](const Error& error) {
        showError(&window_, Message::tr("Unsaved changes cannot be copied aside, so save often."), error);
    };
}

QStringList LevelFiles::recentPaths() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

LevelFiles::Stamp LevelFiles::stampOf(const Path& path, std::string_view bytes) {
    std::error_code ignored;
    return {fs::last_write_time(path, ignored), bytes.size(), hashBytes(bytes)};
}

bool LevelFiles::open(const Path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored) || path.filename() == Project::fileName) {
        const Path folder = path.filename() == Project::fileName ? canonicalPath(path).parent_path() : path;
        if (!openProject(folder)) {
            return false;
        }
        QStringList levels = QSettings().value(openLevelsKey(workspace_.folder())).toStringList();
        // Forgotten until the project is next closed, so that a level that crashes the editor is not opened again.
        QSettings().remove(openLevelsKey(workspace_.folder()));
        levels.removeIf([](const QString& level) { return !QFileInfo::exists(level); });
        if (levels.isEmpty() && !workspace_.project().levels.empty()) {
            levels.append(toQString(workspace_.folder() / toPath(workspace_.project().levels.front())));
        }
        QStringList failed; // The current level is listed twice.
        for (const QString& level : levels) {
            if (!failed.contains(level) && !openInProject(toPath(level))) {
                failed.append(level);
            }
        }
        return true;
    }
    const std::optional<Path> project = fs::exists(path, ignored) ? projectAbove(path) : std::nullopt;
    return (!project || project == workspace_.folder() || openProject(*project)) && openLevel(path);
}

bool LevelFiles::openInProject(const Path& path) {
    if (!liesWithin(path, workspace_.folder())) {
        showError(&window_, Message::tr("The level cannot be opened."),
                  {Message::tr("the path leads outside the project"), toUtf8(path)});
        return false;
    }
    return openLevel(path);
}

bool LevelFiles::openProject(const Path& folder) {
    const Message failure = Message::tr("The project cannot be opened.");
    if (!succeeded(&window_, failure, Project::load(folder)) || !settleAll() ||
        !succeeded(&window_, failure, workspace_.openProject(folder))) {
        return false;
    }
    noteRecent(workspace_.folder());
    return true;
}

bool LevelFiles::closeProject() {
    return settleAll() && workspace_.openProject({});
}

bool LevelFiles::openLevel(const Path& path) {
    if (LevelSession* already = workspace_.sessionOf(path)) {
        workspace_.current().set(already);
        return true;
    }
    const QScopedValueRollback guard(busy_, true);
    const std::shared_ptr<AssetStore> assets = workspace_.assetsFor(canonicalPath(path));
    Result<Level> level;
    Stamp stamp;
    bool cancelled = false;
    runWithProgress(&window_, Message::tr("Opening %1").arg(toUtf8(path.filename())), [&](Progress& progress) {
        level = readFile(path).and_then([&](const std::string& bytes) {
            stamp = stampOf(path, bytes);
            return readLevel(bytes, toUtf8(path));
        });
        if (level && progress.reach(0.6)) {
            kindOf(*level).loadAssets(*level, *assets); // What is missing will show among the problems.
        }
        cancelled = progress.cancelled();
    });
    if (cancelled || !succeeded(&window_, Message::tr("The level cannot be opened."), level)) {
        return false;
    }
    stamps_[&workspace_.add(std::move(*level), path, assets)] = stamp;
    if (!projectAbove(path)) {
        noteRecent(canonicalPath(path));
    }
    return true;
}

bool LevelFiles::save(LevelSession& session) {
    finishTyping();
    if (session.path().empty()) {
        return saveAs(session);
    }
    return follow(session) && writeTo(session, session.path());
}

bool LevelFiles::saveAs(LevelSession& session, Path path) {
    const std::string ending(session.editor().kind().fileEnding());
    if (path.empty()) {
        QFileDialog dialog(&window_, shown(Message::tr("Save as")), {},
                           shown(session.editor().label()) + fromUtf8(" (*" + ending + ")"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(fromUtf8(ending));
        dialog.setDirectory(
            toQString(session.path().empty() ? workspace_.folder() / "maps" : session.path().parent_path()));
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
        path = toPath(dialog.selectedFiles().front());
    }
    path = canonicalPath(path);
    const Message failure = Message::tr("The level was not saved.");
    if (kindOfFile(toUtf8(path)) != &session.editor().kind()) {
        showError(&window_, failure, {Message::tr("this level's name must end in %1").arg(ending), toUtf8(path)});
        return false;
    }
    if (const LevelSession* other = workspace_.sessionOf(path); other != nullptr && other != &session) {
        showError(&window_, failure, {Message::tr("that file is open in another tab; close it first"), toUtf8(path)});
        return false;
    }
    const bool isNew = session.path().empty();
    if (!writeTo(session, path)) {
        return false;
    }
    session.setPath(path);
    // A new level joins the game. A copy made with Save As may be only a draft.
    Project project = workspace_.project();
    if (isNew && projectAbove(path) == workspace_.folder() &&
        std::ranges::count(project.levels, pathInProject(path)) == 0) {
        project.levels.push_back(pathInProject(path));
        succeeded(&window_, Message::tr("The project was not changed."), workspace_.saveProject(project));
    }
    return true;
}

bool LevelFiles::writeTo(LevelSession& session, const Path& path) {
    const QScopedValueRollback guard(busy_, true);
    session.cancelGesture();
    const Level level = session.level();
    Result<> outcome;
    Stamp stamp;
    runWithProgress(&window_, Message::tr("Saving %1").arg(toUtf8(path.filename())), [&](Progress&) {
        const std::string bytes = writeLevel(level);
        keepVersion(path, bytes);
        outcome = writeFile(path, bytes);
        stamp = stampOf(path, bytes);
    });
    if (!succeeded(&window_, Message::tr("The level was not saved."), outcome)) {
        return false;
    }
    stamps_[&session] = stamp;
    session.document().markSaved(level);
    return true;
}

bool LevelFiles::saveAll() {
    return std::ranges::all_of(workspace_.sessions(),
                               [&](auto& session) { return !session->document().isModified() || save(*session); });
}

bool LevelFiles::settle(LevelSession& session) {
    finishTyping();
    if (!session.document().isModified()) {
        return true;
    }
    workspace_.current().set(&session);
    const std::size_t answer =
        ask(&window_, Message::tr("Save the changes to “%1”?").arg(session.title().toStdString()),
            Message::tr("They will be lost if you do not."),
            {Message::tr("Save"), Message::tr("Discard"), Message::tr("Cancel")});
    return answer == 1 || (answer == 0 && save(session));
}

bool LevelFiles::settleAll() {
    rememberOpenLevels();
    return std::ranges::all_of(workspace_.sessions(), [&](auto& session) { return settle(*session); });
}

bool LevelFiles::close(LevelSession& session) {
    if (!settle(session)) {
        return false;
    }
    workspace_.close(session);
    return true;
}

void LevelFiles::rememberOpenLevels() const {
    QStringList levels;
    for (const auto& session : workspace_.sessions()) {
        levels.append(toQString(session->path()));
    }
    if (const LevelSession* current = workspace_.current().get()) {
        levels.append(toQString(current->path())); // Opening it once more makes it current.
    }
    levels.removeIf(
        [&](const QString& level) { return level.isEmpty() || !liesWithin(toPath(level), workspace_.folder()); });
    if (workspace_.hasProject()) {
        QSettings().setValue(openLevelsKey(workspace_.folder()), levels);
    }
}

void LevelFiles::followDisk() {
    const bool gesturing = workspace_.current() && workspace_.current()->inGesture();
    if (busy_ || gesturing) {
        QTimer::singleShot(200, this, &LevelFiles::followDisk);
        return;
    }
    for (const auto& session : workspace_.sessions()) {
        follow(*session);
    }
}

Result<> LevelFiles::rewrite(const FileSet& files) {
    const QScopedValueRollback guard(rewriting_, true);
    return workspace_.write(files);
}

bool LevelFiles::follow(LevelSession& session) {
    const Path& path = session.path();
    Stamp& known = stamps_[&session];
    std::error_code error;
    if (path.empty() || (fs::last_write_time(path, error) == known.time && fs::file_size(path, error) == known.size)) {
        return true;
    }
    const QScopedValueRollback guard(busy_, true);
    Document& document = session.document();
    const Result<std::string> bytes = readFile(path);
    if (!bytes) { // Deleted or moved away: what is open is now the only copy.
        known = {};
        document.markSaved(std::nullopt);
        return true;
    }
    if (const Stamp earlier = std::exchange(known, stampOf(path, *bytes)); earlier.hash == known.hash) {
        return true;
    }
    Result<Level> theirs = readLevel(*bytes, toUtf8(path));
    if (!theirs) {
        document.markSaved(std::nullopt);
        showError(&window_,
                  Message::tr("The file has changed on disk, and cannot be read. The level stays as it is here."),
                  theirs.error());
        return false;
    }
    const bool takeTheirs =
        !document.isModified() || *theirs == document.level() ||
        (!rewriting_ && ask(&window_,
                            Message::tr("“%1” has changed on disk, and you have changed it here too.")
                                .arg(session.title().toStdString()),
                            Message::tr("If you load it, Undo brings yours back. If you keep yours, the other "
                                        "stays among the earlier versions when you save."),
                            {Message::tr("Load from disk"), Message::tr("Keep mine")}) == 0);
    if (takeTheirs) {
        document.edit(Message::tr("Reload"), [&](Level& level) { level = *theirs; });
    }
    document.markSaved(std::move(*theirs));
    return true;
}

void LevelFiles::offerRecovery() {
    for (const RecoveredLevel& found : recovery_.abandoned()) {
        const Message name = found.file.empty() ? Message::tr("Untitled") : Message::verbatim(toUtf8(found.file));
        const std::size_t answer =
            ask(&window_, Message::tr("Diorama closed before your changes were saved. Recover them?"), name,
                {Message::tr("Recover"), Message::tr("Discard"), Message::tr("Later")});
        if ((answer == 0 && recover(found)) || answer == 1) {
            recovery_.discard(found);
        }
    }
}

bool LevelFiles::recover(const RecoveredLevel& found) {
    std::error_code ignored;
    const bool elsewhere =
        found.project != workspace_.folder() && fs::exists(found.project / Project::fileName, ignored);
    const bool holdsWork =
        std::ranges::any_of(workspace_.sessions(), [](auto& open) { return open->document().isModified(); });
    if (elsewhere && !holdsWork) {
        openProject(found.project);
    }
    LevelSession* already = found.file.empty() ? nullptr : workspace_.sessionOf(found.file);
    if ((already == nullptr || !already->document().isModified()) && loadLevel(found.file) && openLevel(found.file)) {
        workspace_.current()->document().edit(Message::tr("Recover"), [&](Level& level) { level = found.level; });
    } else {
        workspace_.add(found.level, {}, workspace_.assetsFor(found.file));
    }
    return recovery_.flush();
}

} // namespace diorama
