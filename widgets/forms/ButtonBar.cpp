#include "widgets/forms/ButtonBar.h"

#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/FlowLayout.h"

#include <QActionEvent>
#include <QToolButton>

namespace diorama {

ButtonBar::ButtonBar() {
    setLayout(new FlowLayout(layoutDirection()));
}

QAction* ButtonBar::add(const char* icon, const QString& label, const std::function<void()>& run, const QString& word) {
    auto* action = new QAction(themedIcon(icon), label, this);
    action->setObjectName(icon);
    action->setIconText(word);
    action->setToolTip(plainToolTip(label));
    connect(action, &QAction::triggered, this, run);
    addAction(action);
    return action;
}

void ButtonBar::actionEvent(QActionEvent* event) {
    if (event->type() == QEvent::ActionAdded) {
        auto* button = new QToolButton;
        button->setDefaultAction(event->action());
        button->setIconSize({16, 16});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        layout()->addWidget(button);
    }
}

} // namespace diorama
