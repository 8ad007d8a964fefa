#include "app/editor/git/GitActions.h"

#include "app/editor/Editor.h"
#include "app/editor/files/RestoreDialog.h"
#include "app/editor/git/Repository.h"
#include "app/editor/window/Panels.h"
#include "engine/core/Hash.h"
#include "io/files/editor/Versions.h"
#include "io/merge/FileMerge.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/panels/ChangeList.h"
#include "widgets/session/Comparison.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QTimer>

namespace diorama {
namespace {

Result<> compareWith(LevelSession& session, const Result<std::string>& bytes, const QString& title,
                     bool isSavedFile = false) {
    DIORAMA_CHECK(bytes);
    DIORAMA_TRY(
        older, readLevelLike(session.level(), *bytes, session.editor().kind().fileEnding()).map_error([&](Error error) {
            error.file = title.toStdString();
            return error;
        }));
    Comparison::of(session).compareWith(std::move(older), title, isSavedFile);
    return {};
}

void compareOrExplain(const Editor& editor, const Result<std::string>& bytes, const QString& title,
                      bool isSavedFile = false) {
    succeeded(&editor.window, Message::tr("The level cannot be opened."),
              compareWith(*editor.session(), bytes, title, isSavedFile));
}

void compareWithFile(const Editor& editor) {
    const LevelSession& session = *editor.session();
    const QString file = QFileDialog::getOpenFileName(&editor.window, shown(Message::tr("Compare with")),
                                                      toQString(session.path().parent_path()),
                                                      "*" + fromUtf8(session.editor().kind().fileEnding()));
    if (!file.isEmpty()) {
        compareOrExplain(editor, readFile(toPath(file)), toQString(toPath(file).filename()));
    }
}

void compareWithRevision(const Editor& editor) {
    runForm(&editor.window, Message::tr("Compare with"),
            {PropertySpec::text("revision", Message::tr("Commit, branch or tag"), "HEAD")}, nullptr,
            [&](const Properties& options) {
                const std::string& revision = options["revision"].text();
                return compareWith(*editor.session(), readAt(editor.session()->path(), revision), fromUtf8(revision));
            });
}

void fillEarlierStates(const Editor& editor, QMenu& menu) {
    menu.clear();
    const Path file = editor.session() != nullptr ? editor.session()->path() : Path();
    const auto offer = [&](const QString& title, const std::function<Result<std::string>()>& read) {
        menu.addAction(plainMenuText(title), [&editor, title, read] { compareOrExplain(editor, read(), title); });
    };
    const std::vector<Version> versions = file.empty() ? std::vector<Version>() : versionsOf(file);
    for (const Version& version : versions) {
        offer(savedTimeOf(version), [version] { return readFile(version.copy); });
    }
    menu.addSeparator();
    for (const Commit& commit : commitsOf(file)) {
        offer(fromUtf8(commit.title), [file, commit] { return readAt(file, commit); });
    }
}

void setUp(const Editor& editor) {
    if (succeeded(&editor.window, Message::tr("Git was not set up."), setUpGit(editor.workspace.folder()))) {
        editor.say(Message::tr("Git now merges and compares levels by their meaning. Commit .gitattributes."));
    }
}

void offerSetUp(const Editor& editor) {
    const Path folder = editor.workspace.folder();
    const QString key = "git-offered/" + fromUtf8(toHex(hashBytes(toUtf8(folder))));
    if (folder.empty() || QSettings().contains(key) || !liesInRepository(folder)) {
        return;
    }
    QSettings().setValue(key, true);
    if (!isGitSetUp(folder) &&
        ask(&editor.window, Message::tr("Let Diorama merge this project's levels for git?"),
            Message::tr("Then only two changes to the same thing conflict. This adds lines to .gitattributes and to "
                        "the repository's settings. The File menu can do it later."),
            {Message::tr("Set up git"), Message::tr("No, thanks")}) == 0) {
        setUp(editor);
    }
}

void addCompareMenu(Editor& editor) {
    ActionTable& actions = editor.actions;
    // The sides of a conflict are not to be dropped for another comparison.
    const auto when = [&](const std::function<bool(const Path&)>& also) {
        return editor.whenLevel([also](LevelSession& session) {
            return Comparison::of(session).openDisputes() == 0 && also(session.path());
        });
    };
    actions.separate(Menu::Level);
    QMenu& menu = actions.addSubmenu(Menu::Level, Message::tr("Compare with"));
    actions.add(&menu, {.id = "level.compare-saved",
                        .label = Message::tr("The saved file"),
                        .run =
                            [&] {
                                compareOrExplain(editor, readFile(editor.session()->path()),
                                                 shown(Message::tr("The saved file")), true);
                            },
                        .enabled = when([](const Path& file) { return !file.empty(); })});
    QMenu* earlier = menu.addMenu(shown(Message::tr("An earlier version or commit")));
    earlier->setObjectName("earlier-states");
    QObject::connect(earlier, &QMenu::aboutToShow, [&editor, earlier] { fillEarlierStates(editor, *earlier); });
    QObject::connect(&menu, &QMenu::aboutToShow,
                     [&actions, earlier] { earlier->setEnabled(actions["level.compare-saved"].isEnabled()); });
    actions.add(&menu, {.id = "level.compare-revision",
                        .label = Message::tr("Any commit or branch…"),
                        .run = [&] { compareWithRevision(editor); },
                        .enabled = when([](const Path& file) { return !file.empty(); })});
    actions.add(&menu, {.id = "level.compare-file",
                        .label = Message::tr("Another file…"),
                        .run = [&] { compareWithFile(editor); },
                        .enabled = when([](const Path&) { return true; })});
}

} // namespace

void addGitActions(Editor& editor) {
    addCompareMenu(editor);
    QAction& action = editor.actions.add(nullptr, {.id = "file.git",
                                                   .label = Message::tr("Set up git"),
                                                   .run = [&] { setUp(editor); },
                                                   .enabled = editor.whenProject()});
    editor.actions.menu(Menu::File).insertAction(&editor.actions["file.restore"], &action);

    auto* list = new ChangeList(editor.workspace.current());
    QDockWidget& panel = editor.panels.add({"changes", Message::tr("Changes"), Panels::Place::Lower, false}, list);
    QObject::connect(&editor.workspace, &Workspace::sessionAdded, &panel, [&panel](LevelSession& session) {
        Comparison::of(session).findBase = [&session] { return baseOfMerge(session.path()); };
        // Later, as the window may still be laying its panels out.
        QObject::connect(
            &Comparison::of(session), &Comparison::begun, &panel, [&panel] { bringForward(panel); },
            Qt::QueuedConnection);
    });
    QObject::connect(
        &editor.workspace, &Workspace::projectChanged, &panel, [&editor] { offerSetUp(editor); }, Qt::QueuedConnection);
}

} // namespace diorama
