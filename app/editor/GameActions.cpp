#include "app/editor/Editor.h"

#include <QDesktopServices>
#include <QUrl>

namespace diorama {

void addGameActions(Editor& editor) {
    const auto showFolder = [&editor] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QString::fromStdString(toUtf8(editor.workspace.folder()))));
    };
    editor.actions.add(
        Menu::Game,
        {"game.folder", Message::tr("Show the project's folder"), showFolder, {}, {}, editor.whenProject()});
}

} // namespace diorama
