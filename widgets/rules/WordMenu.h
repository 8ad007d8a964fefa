#pragma once

#include "engine/core/Message.h"

#include <QMenu>

class QLineEdit;
class QWidgetAction;

namespace diorama {

/// A menu of the words of rules, each with its meaning beside it, and optionally a line to type in.
class WordMenu final : public QMenu {
public:
    using QMenu::QMenu;

    QAction* addWord(const Message& label, const Message& help, const std::function<void()>& choose);
    WordMenu* addSubmenu(const Message& label, const Message& help);
    /// Whatever is typed goes there, wherever the pointer rests.
    QLineEdit* addLine();

    /// Opens below `anchor`, or where there is no room for that, beside `row`: never over what it changes.
    void execAt(const QWidget& anchor, const QWidget& row);

private:
    void explain(QAction& item, const Message& help);
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QWidgetAction* line_ = nullptr;
    /// Of the items that have a meaning beside them.
    int labelWidth_ = 0;
    int helpWidth_ = 0;
};

} // namespace diorama
