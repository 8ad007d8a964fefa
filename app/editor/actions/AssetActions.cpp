#include "app/editor/Editor.h"
#include "app/editor/assets/AssetBrowser.h"
#include "app/editor/assets/DefinitionDialog.h"
#include "app/editor/assets/ImportDialog.h"
#include "app/editor/assets/PalettePanel.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/window/Panels.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QSettings>

namespace diorama {
namespace {

Message failure() {
    return Message::tr("The file cannot be imported.");
}

/// Writes it, and shows what it made.
Result<> carryOut(Editor& editor, const ImportPlan& plan) {
    DIORAMA_CHECK(editor.workspace.write(plan.changes(), Message::tr("Import %1").arg(plan.path)));
    editor.say(Message::tr("Imported %1").arg(plan.path));
    if (kindOfFile(plan.path) != nullptr) {
        editor.files.openInProject(plan.folder() / toPath(plan.path));
    } else {
        editor.revealAsset(plan.path);
    }
    return {};
}

Result<> importWithoutAsking(Editor& editor, const Path& file, const ImportType& type, const ImportChoices& choices) {
    Result<ImportPlan> plan = fail(Error());
    runWithProgress(&editor.window, Message::tr("Import %1").arg(toUtf8(file.filename())), [&](Progress& progress) {
        plan = Import::open(file, type, progress).and_then([&](const Import& read) {
            return read.plan(choices, progress);
        });
    });
    return plan.and_then([&](const ImportPlan& made) { return carryOut(editor, made); });
}

void chooseFiles(Editor& editor) {
    QStringList all;
    QStringList filters;
    for (const ImportType& type : allImportTypes()) {
        QStringList patterns;
        for (const std::string& ending : type.endings) {
            patterns.append("*" + fromUtf8(ending));
        }
        all += patterns;
        filters.append(shown(type.label) + " (" + patterns.join(' ') + ")");
    }
    all.removeDuplicates();
    filters.prepend(shown(Message::tr("All that can be imported")) + " (" + all.join(' ') + ")");
    std::vector<Path> files;
    for (const QString& name :
         QFileDialog::getOpenFileNames(&editor.window, shown(Message::tr("Import")),
                                       QSettings().value("import-folder").toString(), filters.join(";;"))) {
        files.push_back(toPath(name));
        QSettings().setValue("import-folder", toQString(files.back().parent_path()));
    }
    importFiles(editor, files);
}

} // namespace

void addAssetActions(Editor& editor) {
    QAction& import =
        editor.actions.add(Menu::Assets, {"file.import", Message::tr("Import…"), [&editor] { chooseFiles(editor); },
                                          "Ctrl+I", "import", editor.whenProject()});
    editor.actions.menu(Menu::File).insertAction(&editor.actions["file.picture"], &import);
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

void importFiles(Editor& editor, const std::vector<Path>& files) {
    if (!editor.workspace.hasProject()) {
        showError(&editor.window, failure(), {Message::tr("Open or make a project first, for it to go into.")});
        return;
    }
    for (std::vector<Path> waiting = files; !waiting.empty();) {
        const Path file = waiting.front();
        waiting.erase(waiting.begin());
        const auto types = importTypesFor(file);
        if (!succeeded(&editor.window, failure(), types)) {
            continue;
        }
        const auto isAlike = [&](const Path& other) {
            return importTypesFor(other).value_or(std::vector<const ImportType*>()) == *types;
        };
        ImportDialog dialog(editor.workspace.folder(), file, *types,
                            static_cast<int>(std::ranges::count_if(waiting, isAlike)), &editor.window);
        if (dialog.exec() != QDialog::Accepted ||
            !succeeded(&editor.window, failure(), carryOut(editor, dialog.plan()))) {
            return;
        }
        if (const auto choices = dialog.choicesForOthers()) {
            for (const Path& other : waiting) {
                if (isAlike(other) && !succeeded(&editor.window, failure(),
                                                 importWithoutAsking(editor, other, dialog.type(), *choices))) {
                    return;
                }
            }
            std::erase_if(waiting, isAlike);
        }
    }
}

} // namespace diorama
