#include "widgets/rules/WordMenu.h"

#include "widgets/Translate.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QWidgetAction>

namespace diorama {
namespace {

/// What lies before a label, and the gap after it.
constexpr int labelMargins = 48;
/// Room for a submenu's arrow.
constexpr int endMargin = 20;

} // namespace

QAction* WordMenu::addWord(const Message& label, const Message& help, const std::function<void()>& choose) {
    QAction* item = addAction(plainMenuText(shown(label)), choose);
    explain(*item, help);
    return item;
}

WordMenu* WordMenu::addSubmenu(const Message& label, const Message& help) {
    auto* menu = new WordMenu(plainMenuText(shown(label)), this);
    explain(*addMenu(menu), help);
    return menu;
}

void WordMenu::explain(QAction& item, const Message& help) {
    setLayoutDirection(Qt::LeftToRight); // Rules are written in English.
    if (!help.empty()) {
        item.setWhatsThis(shown(help));
        labelWidth_ = std::max(labelWidth_, fontMetrics().horizontalAdvance(item.text()));
        helpWidth_ = std::max(helpWidth_, fontMetrics().horizontalAdvance(item.whatsThis()));
        setMinimumWidth(labelMargins + labelWidth_ + helpWidth_ + endMargin);
    }
}

QLineEdit* WordMenu::addLine() {
    auto* line = new QLineEdit;
    line_ = new QWidgetAction(this);
    line_->setDefaultWidget(line);
    addAction(line_);
    return line;
}

void WordMenu::execAt(const QWidget& anchor, const QWidget& row) {
    const QRect screen = anchor.screen()->availableGeometry();
    const QSize size = sizeHint().expandedTo(minimumSize());
    const QRect beside(row.mapToGlobal(QPoint()), row.size());
    QPoint place = anchor.mapToGlobal(anchor.rect().bottomLeft());
    if (place.y() + size.height() > screen.bottom()) {
        const bool fitsLeft = beside.left() - size.width() >= screen.left();
        place = {fitsLeft ? beside.left() - size.width() : beside.right(), screen.bottom() - size.height()};
    }
    if (line_ != nullptr) {
        connect(this, &QMenu::aboutToShow, this, [this] { setActiveAction(line_); }, Qt::QueuedConnection);
        line_->defaultWidget()->setFocus();
    }
    exec(place);
}

void WordMenu::paintEvent(QPaintEvent* event) {
    QMenu::paintEvent(event);
    QPainter painter(this);
    for (QAction* item : actions()) {
        painter.setPen(palette().color(item == activeAction() ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter.drawText(actionGeometry(item).adjusted(labelMargins + labelWidth_, 0, 0, 0), Qt::AlignVCenter,
                         item->isVisible() ? item->whatsThis() : QString());
    }
}

void WordMenu::keyPressEvent(QKeyEvent* event) {
    const bool isTyping = event->key() == Qt::Key_Backspace || (!event->text().isEmpty() && event->text()[0].isPrint());
    if (line_ == nullptr || !isTyping || line_->defaultWidget()->hasFocus()) {
        QMenu::keyPressEvent(event);
        return;
    }
    setActiveAction(line_);
    line_->defaultWidget()->setFocus();
    static_cast<QObject*>(line_->defaultWidget())->event(event);
}

} // namespace diorama
