#include "app/editor/Editor.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/game/CampaignDialog.h"
#include "app/editor/game/ExportDialog.h"
#include "app/editor/game/GameSettingsDialog.h"
#include "app/editor/game/LanguagesDialog.h"
#include "app/editor/game/LookDialog.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"

#include <QDesktopServices>
#include <QMainWindow>
#include <QUrl>

namespace diorama {
namespace {

/// Returns whether to go on.
bool offerToSave(Editor& editor) {
    finishTyping();
    const auto isModified = [](const auto& session) { return session->document().isModified(); };
    if (std::ranges::none_of(editor.workspace.sessions(), isModified)) {
        return true;
    }
    const std::size_t answer = ask(&editor.window, Message::tr("Save your changes first?"),
                                   Message::tr("An export holds the levels as they were last saved."),
                                   {Message::tr("Save"), Message::tr("Export without them"), Message::tr("Cancel")});
    return answer == 1 || (answer == 0 && editor.files.saveAll());
}

} // namespace

void addGameActions(Editor& editor) {
    const auto add = [&editor](ActionSpec spec) {
        spec.enabled = editor.whenProject();
        editor.actions.add(Menu::Game, std::move(spec));
    };
    add({"game.settings", Message::tr("Game settings…"),
         [&editor] { editGameSettings(&editor.window, editor.workspace); }});
    add({"game.campaign", Message::tr("Campaign…"), [&editor] { editCampaign(editor); }});
    add({"game.look", Message::tr("Look and status bar…"), [&editor] { editLook(editor); }});
    add({"game.languages", Message::tr("Text and languages…"), [&editor] { editLanguages(editor); }});
    add({"game.export", Message::tr("Export…"),
         [&editor] {
             if (offerToSave(editor)) {
                 ExportDialog(&editor.window, editor.workspace.folder(), editor.listedLevel()).exec();
             }
         },
         "Ctrl+E", "export"});
    editor.actions.separate(Menu::Game);
    add({"game.folder", Message::tr("Show the project's folder"),
         [&editor] { QDesktopServices::openUrl(QUrl::fromLocalFile(toQString(editor.workspace.folder()))); }});
}

} // namespace diorama
