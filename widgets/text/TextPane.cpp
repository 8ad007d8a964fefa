#include "widgets/text/TextPane.h"

#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/text/LevelTextEdit.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace diorama {

TextPane::TextPane(LevelSession& session)
    : text_(new LevelTextEdit(session)), bar_(new QWidget), wanted_(new QLineEdit), replacement_(new QLineEdit),
      outcome_(plainLabel()) {
    auto* grid = new QGridLayout(bar_);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setSpacing(3);
    const auto addField = [&](QLineEdit* field, const char* name, const Message& label, int row) {
        field->setObjectName(name);
        field->setPlaceholderText(shown(label));
        field->setAccessibleName(shown(label));
        field->installEventFilter(this);
        grid->addWidget(field, row, 0);
    };
    const auto addButton = [&](const char* name, const Message& label, int row, int column,
                               const std::function<void()>& action) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(shown(label));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, action);
        grid->addWidget(button, row, column);
    };
    addField(wanted_, "find", Message::tr("Find"), 0);
    addField(replacement_, "replacement", Message::tr("Replace with"), 1);
    addButton("next", Message::tr("Next"), 0, 1, [this] { findNext(false); });
    addButton("close", Message::tr("Close"), 0, 2, [this] { bar_->hide(); });
    addButton("replace", Message::tr("Replace"), 1, 1, [this] { replaceOne(); });
    addButton("replace-all", Message::tr("All"), 1, 2, [this] { replaceAll(); });
    grid->addWidget(outcome_, 2, 0, 1, 3);
    connect(wanted_, &QLineEdit::returnPressed, this,
            [this] { findNext(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    connect(replacement_, &QLineEdit::returnPressed, this, &TextPane::replaceOne);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(text_);
    layout->addWidget(bar_);
    bar_->hide();
    setFocusProxy(text_);
}

void TextPane::showFindBar() {
    if (const QString selected = text_->textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)) {
        wanted_->setText(selected);
    }
    outcome_->clear();
    bar_->show();
    wanted_->setFocus();
    wanted_->selectAll();
}

void TextPane::findNext(bool backward) {
    const QTextDocument::FindFlags flags = backward ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    const QTextDocument& document = *text_->document();
    QTextCursor found = document.find(wanted_->text(), text_->textCursor(), flags);
    if (found.isNull()) {
        found = document.find(wanted_->text(), backward ? document.characterCount() - 1 : 0, flags);
    }
    outcome_->setText(found.isNull() ? shown(Message::tr("Not found")) : QString());
    if (!found.isNull()) {
        text_->setTextCursor(found);
    }
}

void TextPane::replaceOne() {
    if (!wanted_->text().isEmpty() &&
        text_->textCursor().selectedText().compare(wanted_->text(), Qt::CaseInsensitive) == 0) {
        text_->editAsOneStep(Message::tr("Replace"), [&] { text_->textCursor().insertText(replacement_->text()); });
    }
    findNext(false);
}

void TextPane::replaceAll() {
    int count = 0;
    text_->editAsOneStep(Message::tr("Replace"), [&] {
        const QTextDocument& document = *text_->document();
        for (QTextCursor found = document.find(wanted_->text()); !found.isNull();
             found = document.find(wanted_->text(), found)) {
            found.insertText(replacement_->text());
            ++count;
        }
    });
    outcome_->setText(shown(Message::tr("Replaced: %1").arg(count)));
}

bool TextPane::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
        return QWidget::eventFilter(watched, event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        bar_->hide();
        text_->setFocus();
    }
    return true;
}

} // namespace diorama
