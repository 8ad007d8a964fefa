#include "app/editor/Editor.h"

#include "widgets/Translate.h"

#include <QMainWindow>
#include <QStatusBar>

namespace diorama {

std::function<bool()> Editor::whenLevel(std::function<bool(LevelSession&)> also) const {
    return [this, also = std::move(also)] { return session() != nullptr && (!also || also(*session())); };
}

std::string Editor::listedLevel() const {
    for (const std::string& level : workspace.project().levels) {
        if (session() != nullptr && session()->path().filename() == toPath(level).filename() &&
            workspace.sessionOf(workspace.folder() / toPath(level)) == session()) {
            return level;
        }
    }
    return {};
}

std::function<bool()> Editor::whenProject() const {
    return [this] { return workspace.hasProject(); };
}

void Editor::say(const Message& message) const {
    constexpr int milliseconds = 5000;
    window.statusBar()->showMessage(shown(message), milliseconds);
}

} // namespace diorama
