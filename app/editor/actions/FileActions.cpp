#include "app/editor/Editor.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/files/NewDialogs.h"
#include "app/editor/files/PhotoDialog.h"
#include "app/editor/files/RestoreDialog.h"
#include "app/editor/files/SaveFile.h"
#include "app/editor/window/ViewportDock.h"
#include "io/formats/mesh/GlbWriter.h"
#include "io/formats/mesh/ObjFile.h"
#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>

namespace diorama {
namespace {

void open(Editor& editor) {
    QStringList patterns{fromUtf8(Project::fileName), "*" + fromUtf8(replayEnding)};
    for (const Kind* kind : allKinds()) {
        patterns.append("*" + fromUtf8(kind->fileEnding()));
    }
    const QString filter = shown(Message::tr("Projects, levels and replays")) + " (" + patterns.join(' ') + ")";
    std::vector<Path> paths;
    for (const QString& path : QFileDialog::getOpenFileNames(&editor.window, shown(Message::tr("Open")),
                                                             toQString(editor.workspace.folder()), filter)) {
        paths.push_back(toPath(path));
    }
    openFiles(editor, paths);
}

void exportAs(const Editor& editor, const std::string& ending, const std::function<Result<std::string>()>& encode) {
    const Path suggested = toPath(QDir::home().filePath(editor.session()->title() + fromUtf8(ending)));
    const Path path = askForSavePath(&editor.window, suggested, ending);
    if (path.empty()) {
        return;
    }
    Result<std::string> bytes;
    runWithProgress(&editor.window, Message::tr("Saving %1").arg(toUtf8(path.filename())), [&](Progress& progress) {
        bytes = encode();
        if (progress.cancelled()) {
            bytes = fail(Error());
        }
    });
    succeeded(&editor.window, Message::tr("The file was not written."),
              bytes.and_then([&](std::string& made) { return saveFile(&editor.window, path, std::move(made)); }));
}

void exportPicture(const Editor& editor) {
    editor.session()->toolbox().leave();
    const QImage picture = editor.viewports.activeViewport().snapshot();
    exportAs(editor, ".png", [&] {
        QBuffer buffer;
        picture.save(&buffer, "PNG");
        return buffer.data().toStdString();
    });
}

void exportMesh(const Editor& editor) {
    const LevelSession& session = *editor.session();
    exportAs(editor, ".obj",
             [&, level = session.level()] { return session.editor().meshes(level, session.assets()).map(encodeObj); });
}

void exportScene(const Editor& editor) {
    const LevelSession& session = *editor.session();
    exportAs(editor, ".glb", [&, level = session.level()] {
        return session.editor().scenery(level, session.assets()).map(encodeGlbScene);
    });
}

void fillVersions(const Editor& editor, QMenu& menu) {
    menu.clear();
    LevelSession* session = editor.session();
    for (const Version& version : session != nullptr ? versionsOf(session->path()) : std::vector<Version>()) {
        menu.addAction(savedTimeOf(version), [&editor, session, version] {
            const auto old = readFile(version.copy).and_then([&](const std::string& bytes) {
                return readLevel(bytes, toUtf8(session->path()));
            });
            if (succeeded(&editor.window, Message::tr("The level cannot be opened."), old)) {
                session->document().edit(Message::tr("Restore an earlier version"),
                                         [&](Level& level) { level = *old; });
            }
        });
    }
    if (menu.isEmpty()) {
        menu.addAction(shown(Message::tr("None")))->setEnabled(false);
    }
}

void fillRecent(const Editor& editor, QMenu& menu) {
    menu.clear();
    for (const QString& path : LevelFiles::recentPaths()) {
        menu.addAction(plainMenuText(path), [&editor, path] { editor.files.open(toPath(path)); });
    }
    if (menu.isEmpty()) {
        menu.addAction(shown(Message::tr("None")))->setEnabled(false);
    }
}

} // namespace

void addFileActions(Editor& editor) {
    ActionTable& actions = editor.actions;
    LevelFiles& files = editor.files;
    QMenu& newLevels = actions.addSubmenu(Menu::File, Message::tr("New level"));
    int number = 0;
    for (const KindEditor* kind : allKindEditors()) {
        const std::string id(kind->kind().id());
        actions.add(&newLevels, {"file.new-" + id, kind->label(), [&editor, kind] { newLevel(editor, *kind); },
                                 "Ctrl+Alt+" + std::to_string(++number), id});
    }
    actions.add(nullptr, {"file.new", Message::tr("New level"), [&newLevels] { newLevels.exec(QCursor::pos()); },
                          "Ctrl+N", "new"});
    actions.add(Menu::File, {"file.new-project", Message::tr("New project…"), [&] { newProject(editor, "sample"); },
                             "Ctrl+Shift+N"});
    actions.add(Menu::File, {"file.open", Message::tr("Open…"), [&] { open(editor); }, "Ctrl+O", "open"});
    QMenu& recent = actions.addSubmenu(Menu::File, Message::tr("Recent"));
    QObject::connect(&recent, &QMenu::aboutToShow, [&] { fillRecent(editor, recent); });
    actions.separate(Menu::File);
    actions.add(Menu::File, {"file.save", Message::tr("Save"), [&] { files.save(*editor.session()); }, "Ctrl+S", "save",
                             editor.whenLevel()});
    actions.add(Menu::File, {"file.save-as",
                             Message::tr("Save as…"),
                             [&] { files.saveAs(*editor.session()); },
                             "Ctrl+Shift+S",
                             {},
                             editor.whenLevel()});
    actions.add(
        Menu::File,
        {"file.save-all", Message::tr("Save all"), [&] { files.saveAll(); }, "Ctrl+Alt+S", {}, editor.whenLevel()});
    QMenu& versions = actions.addSubmenu(Menu::File, Message::tr("Restore an earlier version"));
    versions.setObjectName("versions");
    QObject::connect(&versions, &QMenu::aboutToShow, [&] { fillVersions(editor, versions); });
    actions.add(Menu::File, {.id = "file.restore",
                             .label = Message::tr("Restore a replaced file…"),
                             .run = [&] { restoreReplacedFile(editor); },
                             .enabled = editor.whenProject()});
    actions.separate(Menu::File);
    actions.add(Menu::File, {"file.picture",
                             Message::tr("Export the view as PNG…"),
                             [&] { exportPicture(editor); },
                             {},
                             {},
                             editor.whenLevel()});
    actions.add(Menu::File, {.id = "file.photo",
                             .label = Message::tr("Take a photo…"),
                             .run = [&] { takePhotos(editor); },
                             .enabled = editor.whenLevel([&](LevelSession&) { return canTakePhotos(editor); })});
    actions.add(Menu::File, {"file.scene",
                             Message::tr("Export the scene as glTF…"),
                             [&] { exportScene(editor); },
                             {},
                             {},
                             editor.whenLevel()});
    actions.add(
        Menu::File,
        {"file.mesh", Message::tr("Export the mesh as OBJ…"), [&] { exportMesh(editor); }, {}, {}, editor.whenLevel()});
    actions.separate(Menu::File);
    actions.add(Menu::File, {"file.close",
                             Message::tr("Close the level"),
                             [&] { files.close(*editor.session()); },
                             "Ctrl+W",
                             {},
                             editor.whenLevel()});
    actions.add(Menu::File, {"file.close-project",
                             Message::tr("Close the project"),
                             [&] { files.closeProject(); },
                             {},
                             {},
                             editor.whenProject()});
    actions.add(Menu::File, {"file.quit", Message::tr("Quit"), [&] { editor.window.close(); }, "Ctrl+Q"});
}

} // namespace diorama
