#include "app/editor/Editor.h"
#include "app/editor/assets/AssetBrowser.h"
#include "app/editor/assets/DefinitionDialog.h"
#include "app/editor/assets/Housekeeping.h"
#include "app/editor/assets/Importing.h"
#include "app/editor/assets/PalettePanel.h"
#include "app/editor/assets/SourceWatcher.h"
#include "app/editor/window/Panels.h"
#include "io/import/Importer.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/panels/ProblemList.h"
#include "widgets/panels/SwatchPanel.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>

namespace diorama {
namespace {

void chooseFiles(Editor& editor) {
    // A file is judged by its contents, and a map may lie in any program's source or have no ending.
    QStringList filters{shown(Message::tr("All files")) + " (*)"};
    for (const ImportType& type : allImportTypes()) {
        QStringList patterns;
        for (const std::string& ending : type.endings) {
            patterns.append("*" + fromUtf8(ending));
        }

        filters.append(shown(type.label) + " (" + patterns.join(' ') + ")");
    }
    std::vector<Path> files;
    for (const QString& name :
         QFileDialog::getOpenFileNames(&editor.window, shown(Message::tr("Import")),
                                       QSettings().value("import-folder").toString(), filters.join(";;"))) {
        files.push_back(toPath(name));
        QSettings().setValue("import-folder", toQString(files.back().parent_path()));
    }
    importFiles(editor, files);
}

void chooseFolder(Editor& editor) {
    const QString folder = QFileDialog::getExistingDirectory(&editor.window, shown(Message::tr("Import")),
                                                             QSettings().value("import-folder").toString());
    if (!folder.isEmpty()) {
        importFiles(editor, {toPath(folder)});
    }
}

void addLibraryActions(Editor& editor) {
    QAction& library = editor.actions.add(Menu::Assets, {.id = "assets.library",
                                                         .label = Message::tr("Add from the stock library…"),
                                                         .run = [&editor] { addFromLibrary(editor); },
                                                         .icon = "add",
                                                         .enabled = editor.whenProject()});
    editor.actions.add(Menu::Assets, {.id = "assets.add-missing",
                                      .label = Message::tr("Add the stock files that this level lacks"),
                                      .run = [&editor] { addMissingStock(editor); },
                                      .enabled = editor.whenLevel([&editor](LevelSession& session) {
                                          return editor.workspace.hasProject() &&
                                                 &session.assets() == &editor.workspace.assets();
                                      })});
    editor.actions.add(Menu::Assets, {.id = "assets.unused",
                                      .label = Message::tr("Remove unused assets…"),
                                      .run = [&editor] { removeUnusedAssets(editor); },
                                      .enabled = editor.whenProject()});
    library.setIconText(shown(Message::tr("Library")));
    editor.window.findChild<SwatchPanel*>()->offer(library);
    editor.window.findChild<ProblemList*>()->offerStock(editor.actions["assets.add-missing"]);
}

} // namespace

void addAssetActions(Editor& editor) {
    QAction& import =
        editor.actions.add(Menu::Assets, {"file.import", Message::tr("Import…"), [&editor] { chooseFiles(editor); },
                                          "Ctrl+I", "import", editor.whenProject()});
    editor.actions.menu(Menu::File).insertAction(&editor.actions["file.picture"], &import);
    editor.actions.add(Menu::Assets, {.id = "file.import-folder",
                                      .label = Message::tr("Import a folder…"),
                                      .run = [&editor] { chooseFolder(editor); },
                                      .enabled = editor.whenProject()});
    const auto openPath = [&editor] {
        return toUtf8(editor.session()->path().lexically_relative(editor.workspace.folder()));
    };
    editor.actions.add(Menu::Assets, {.id = "assets.again",
                                      .label = Message::tr("Import this level again"),
                                      .run = [&editor, openPath] { importAgain(editor, openPath()); },
                                      .enabled = editor.whenLevel([&editor, openPath](LevelSession&) {
                                          return editor.workspace.assets().exists(SourceRecord::fileFor(openPath()));
                                      })});
    addLibraryActions(editor);
    new SourceWatcher(editor);
    editor.actions.add(Menu::Assets, {.id = "assets.define",
                                      .label = Message::tr("New entity type…"),
                                      .run = [&editor] { editDefinition(editor); },
                                      .icon = "place",
                                      .enabled = editor.whenProject()});
    auto* browser = new AssetBrowser(editor);
    editor.revealAsset = [browser](const std::string& path) { browser->reveal(path); };
    auto* colours = new QScrollArea;
    colours->setWidget(new PalettePanel(editor));
    colours->setWidgetResizable(true);
    colours->setFrameShape(QFrame::NoFrame);
    const auto addOpener = [&](std::string id, Message label, QDockWidget& panel) {
        const auto open = [&panel] { bringForward(panel); };
        editor.actions.add(
            Menu::Assets,
            {.id = std::move(id), .label = std::move(label), .run = open, .enabled = editor.whenProject()});
    };
    addOpener("assets.browse", Message::tr("Browse assets"),
              editor.panels.add({"assets", Message::tr("Assets"), Panels::Place::Upper, false}, browser));
    addOpener("assets.colours", Message::tr("Edit the game's colours"),
              editor.panels.add({"colours", Message::tr("Colours"), Panels::Place::Lower, false}, colours));
    editor.actions.add(Menu::Assets,
                       {"assets.reload", Message::tr("Reload assets"), [&editor] { editor.workspace.reload(); }});
}

} // namespace diorama
