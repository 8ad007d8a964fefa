#include "app/editor/Editor.h"
#include "app/editor/window/ViewportDock.h"

#include <QAbstractScrollArea>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QTabBar>

namespace diorama {
namespace {

/// An empty id is a separator. `prepare` is told where the click was.
void offer(const Editor& editor, QWidget& widget, const std::vector<std::string>& ids,
           const std::function<void(QPoint)>& prepare = {}) {
    auto* menu = new QMenu(&widget);
    for (const std::string& id : ids) {
        id.empty() ? void(menu->addSeparator()) : menu->addAction(&editor.actions[id]);
    }
    QObject::connect(&widget, &QWidget::customContextMenuRequested, menu, [&editor, &widget, menu, prepare](QPoint at) {
        if (prepare) {
            prepare(at);
        }
        editor.actions.refresh();
        menu->popup(widget.mapToGlobal(at));
    });
}

} // namespace

void addContextMenus(Editor& editor, QAbstractScrollArea& entities) {
    // A viewport asks for its menu itself, since most tools have a use for the right button.
    for (int index = 0; index < 2; ++index) {
        offer(editor, editor.viewports.viewport(index),
              {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "", "edit.save-prefab", "",
               "play.from-cursor"});
    }

    entities.setContextMenuPolicy(Qt::CustomContextMenu);
    offer(editor, entities, {"view.selection", "", "edit.cut", "edit.copy", "edit.duplicate", "edit.delete"});

    QTabBar* tabs = &editor.viewports.tabs();
    tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    offer(editor, *tabs, {"file.save", "file.save-as", "", "file.close"},
          [tabs](QPoint at) { tabs->setCurrentIndex(tabs->tabAt(at)); });
}

} // namespace diorama
