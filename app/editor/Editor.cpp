#include "app/editor/Editor.h"

#include "widgets/Translate.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>

namespace diorama {

std::function<bool()> Editor::whenLevel(std::function<bool(LevelSession&)> also) const {
    return [this, also = std::move(also)] { return session() != nullptr && (!also || also(*session())); };
}

std::function<bool()> Editor::whenProject() const {
    return [this] { return workspace.hasProject(); };
}

void Editor::say(const Message& message) const {
    constexpr int milliseconds = 5000;
    window.statusBar()->showMessage(shown(message), milliseconds);
}

QDockWidget& Editor::addPanel(const std::string& id, const Message& title, QWidget* content) const {
    auto* dock = new QDockWidget(shown(title), &window);
    dock->setObjectName(fromUtf8(id));
    dock->setWidget(content);
    dock->hide();
    const auto toggle = [dock] {
        // A panel behind another's tab comes forward, and does not close.
        dock->setVisible(dock->visibleRegion().isEmpty());
        dock->raise();
    };
    actions.add(Menu::Window,
                {.id = "window." + id, .label = title, .run = toggle, .checked = [dock] { return !dock->isHidden(); }});
    return *dock;
}

} // namespace diorama
