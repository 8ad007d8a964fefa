#include "app/editor/Editor.h"
#include "app/editor/actions/CommandPalette.h"
#include "app/editor/actions/ShortcutsDialog.h"
#include "app/editor/window/Language.h"
#include "app/editor/window/Manual.h"
#include "app/editor/window/Theme.h"
#include "app/editor/window/ViewportDock.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QSettings>

namespace diorama {
namespace {

void switchLevel(Workspace& workspace, int step) {
    const auto& open = workspace.sessions();
    const auto index =
        std::ranges::find(open, workspace.current().get(), &std::unique_ptr<LevelSession>::get) - open.begin();
    workspace.current().set(open[(index + step + std::ssize(open)) % std::ssize(open)].get());
}

void addLanguages(Editor& editor) {
    QMenu& menu = editor.actions.addSubmenu(Menu::Window, Message::tr("Language"));
    for (const Language& language : languages()) {
        const auto choose = [&editor, code = language.code] {
            QSettings().setValue("language", code);
            ask(&editor.window, Message::tr("The language changes when Diorama next starts."), {}, {Message::tr("OK")});
        };
        editor.actions.add(&menu,
                           {.id = "window.language-" + language.code.toStdString(),
                            .label = language.name,
                            .run = choose,
                            .checked = [code = language.code, chosen = chosenLanguage] { return chosen() == code; }});
    }
}

} // namespace

void addWindowActions(Editor& editor) {
    ActionTable& actions = editor.actions;
    ViewportDock& viewports = editor.viewports;
    actions.separate(Menu::Window);
    viewports.addButton(actions.add(Menu::Window, {"window.float",
                                                   Message::tr("Float the viewport"),
                                                   [&] { viewports.toggleFloating(); },
                                                   {},
                                                   "float",
                                                   {},
                                                   [&] { return viewports.isFloating(); }}));
    actions["window.float"].setIconText(shown(Message::tr("Float")));
    actions.add(Menu::Window,
                {"window.full-screen", Message::tr("Full screen"),
                 [&] { editor.window.setWindowState(editor.window.windowState() ^ Qt::WindowFullScreen); }, "F11"});
    actions.add(Menu::Window, {"window.next",
                               Message::tr("Next level"),
                               [&] { switchLevel(editor.workspace, 1); },
                               "Ctrl+Tab; Ctrl+PgDown",
                               {},
                               editor.whenLevel()});
    actions.add(Menu::Window, {"window.previous",
                               Message::tr("Previous level"),
                               [&] { switchLevel(editor.workspace, -1); },
                               "Ctrl+Shift+Tab; Ctrl+PgUp",
                               {},
                               editor.whenLevel()});
    actions.separate(Menu::Window);
    actions.add(Menu::Window, {.id = "window.dark",
                               .label = Message::tr("Dark theme"),
                               .run = [] { chooseTheme(!isDarkTheme()); },
                               .checked = isDarkTheme});
    addLanguages(editor);
    actions.add(Menu::Window, {"window.shortcuts", Message::tr("Keyboard shortcuts…"),
                               [&] { editShortcuts(&editor.window, actions); }});

    actions.add(Menu::Help, {"help.commands", Message::tr("Find a command…"),
                             [&] { showCommandPalette(&editor.window, actions); }, "Ctrl+Shift+P; Ctrl+K", "search"});
    const auto showManual = [&editor, manual = QPointer<QWidget>()]() mutable {
        if (manual.isNull()) {
            manual = makeManual(editor.window);
        }
        manual->show();
        manual->activateWindow();
    };
    actions.add(Menu::Help, {"help.manual", Message::tr("Manual"), showManual, "F1"});
    actions.add(
        Menu::Help,
        {"help.about", Message::tr("About Diorama"), [&] {
             ask(&editor.window, Message::verbatim("Diorama " DIORAMA_VERSION),
                 Message::tr("An editor for grid maps, planets and tank levels. The translations are model-made."),
                 {Message::tr("OK")});
         }});
}

} // namespace diorama
