#include "app/editor/files/LevelFiles.h"

#include "app/editor/files/SaveFile.h"
#include "engine/core/Hash.h"
#include "io/level/LevelFile.h"
#include "io/merge/FileMerge.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/session/Comparison.h"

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

bool confirmDisputes(QWidget& window, LevelSession& session) {
    const int open = Comparison::of(session).openDisputes();
    return open == 0 || ask(&window, Message::tr("%n place(s) still in conflict. Save with mine there?", nullptr, open),
                            Message::tr("The Changes panel lists them. Saving takes their side out of the file."),
                            {Message::tr("Cancel"), Message::tr("Keep mine")}, 0) == 1;
}

QString openLevelsKey(const Path& folder) {
    return "open-levels/" + fromUtf8(toHex(hashBytes(toUtf8(folder))));
}

} // namespace

LevelFiles::LevelFiles(QWidget& window, Workspace& workspace)
    : window_(window), workspace_(workspace), follower_(window) {
    connect(&workspace, &Workspace::sessionClosing, this,
            [this](const LevelSession& session) { follower_.forget(session); });
    connect(&workspace, &Workspace::filesWritten, this, &LevelFiles::followDisk);
    connect(&workspace, &Workspace::relocated, this, [this] { noteRecent(workspace_.folder()); });
    workspace.confirm = [this](FileSet& files) {
        QWidget* dialog = QApplication::activeModalWidget();
        return confirmOverwrite(dialog != nullptr ? dialog : &window_, files, workspace_.folder());
    };
}

QStringList LevelFiles::recentPaths() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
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
    std::string contents;
    bool cancelled = false;
    runWithProgress(&window_, Message::tr("Opening %1").arg(toUtf8(path.filename())), [&](Progress& progress) {
        level = readFile(path).and_then([&](std::string bytes) {
            contents = std::move(bytes);
            return readOurSide(contents, toUtf8(path));
        });
        if (level && progress.reach(0.6)) {
            kindOf(*level).loadAssets(*level, *assets); // What is missing will show among the problems.
        }
        cancelled = progress.cancelled();
    });
    if (cancelled || !succeeded(&window_, Message::tr("The level cannot be opened."), level)) {
        return false;
    }
    LevelSession& session = workspace_.add(std::move(*level), path, assets);
    session.setSeenHash(hashBytes(contents));
    Comparison::of(session).followFile(contents);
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
    workspace_.followRenamedFolder();
    if (std::error_code ignored; !fs::is_directory(rootFor(session.path()), ignored)) {
        return saveAdrift(session);
    }
    const QScopedValueRollback guard(busy_, true);
    return follower_.reread(session) && confirmDisputes(window_, session) && writeTo(session, session.path());
}

Path LevelFiles::rootFor(const Path& path) const {
    return workspace_.hasProject() && liesWithin(path, workspace_.folder()) ? workspace_.folder() : path.parent_path();
}

bool LevelFiles::saveAdrift(LevelSession& session) {
    const Path root = rootFor(session.path());
    std::vector<Message> answers{Message::tr("Save as…"), Message::tr("Cancel")};
    const bool isProject = root == workspace_.folder();
    if (isProject) {
        answers.insert(answers.begin(), Message::tr("Find the project…"));
    }
    const std::size_t answer =
        ask(&window_, Message::tr("The level was not saved."),
            Message::tr("The folder %1 is gone. It may have been moved or renamed.").arg(toUtf8(root)), answers);
    if (!isProject || answer != 0) {
        return answer + 1 < answers.size() && saveAs(session);
    }
    const Path found =
        toPath(QFileDialog::getExistingDirectory(&window_, shown(answers.front()), toQString(root.parent_path())));
    if (found.empty() || !succeeded(&window_, Message::tr("The project cannot be opened."), Project::load(found))) {
        return false;
    }
    workspace_.relocate(found);
    return save(session);
}

bool LevelFiles::saveAs(LevelSession& session, Path path) {
    const std::string ending(session.editor().kind().fileEnding());
    if (path.empty()) {
        const Path folder = session.path().empty() ? workspace_.folder() / "maps" : session.path().parent_path();
        path = askForSavePath(&window_, folder, ending, session.editor().label());
    }
    if (path.empty()) {
        return false;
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
    session.toolbox().cancelGesture();
    const Level level = session.level();
    const Path root = rootFor(path);
    const std::string name = toUtf8(path.lexically_relative(root));
    const Message label = Message::tr("Saving %1").arg(toUtf8(path.filename()));
    FileSet change;
    if (path == session.path()) {
        change.seen[name] = session.seenHash();
    }
    Result<> outcome;
    runWithProgress(&window_, label, [&](Progress&) {
        change.files[name] = writeLevel(level);
        outcome = change.writeTo(root);
    });
    if (!outcome && !change.unseenIn(root).empty()) {
        outcome = confirmOverwrite(&window_, change, root).and_then([&] { return change.writeTo(root); });
    }
    if (!succeeded(&window_, Message::tr("The level was not saved."), outcome)) {
        return false;
    }
    session.setSeenHash(hashBytes(*change.files[name]));
    follower_.forget(session);
    session.document().markSaved(level);
    Comparison::of(session).followFile(*change.files[name]);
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
    const bool gesturing = workspace_.current() && workspace_.current()->toolbox().inGesture();
    if (busy_ || gesturing) {
        QTimer::singleShot(200, this, &LevelFiles::followDisk);
        return;
    }
    const QScopedValueRollback guard(busy_, true);
    for (const auto& session : workspace_.sessions()) {
        follower_.follow(*session);
    }
}

} // namespace diorama
