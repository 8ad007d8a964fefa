#include "widgets/rules/RuleTextEdit.h"

#include "widgets/Translate.h"
#include "widgets/rules/RuleColours.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QMimeData>
#include <QScrollBar>
#include <QStringListModel>
#include <QSyntaxHighlighter>

namespace diorama {
namespace {

/// The place in Qt's text of a byte.
int placeOf(std::string_view text, std::size_t byte) {
    return static_cast<int>(fromUtf8(text.substr(0, byte)).size());
}

class RuleHighlighter final : public QSyntaxHighlighter {
public:
    RuleHighlighter(QTextDocument* document, const logic::Vocabulary& vocabulary)
        : QSyntaxHighlighter(document), vocabulary_(vocabulary) {}

private:
    void highlightBlock(const QString& block) override {
        const std::string text = block.toStdString();
        const logic::ParsedRule parsed = logic::parseRule(text, vocabulary_);
        for (const logic::Mention& mention : parsed.mentions) {
            const int first = placeOf(text, mention.first);
            setFormat(first, placeOf(text, mention.first + mention.length) - first, colourOf(mention.role));
        }
        if (!parsed.rule) {
            QTextCharFormat fault;
            fault.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            fault.setUnderlineColor(faultColour());
            const int first = placeOf(text, std::max(0, parsed.rule.error().column - 1));
            const qsizetype space = block.indexOf(' ', first);
            setFormat(first, static_cast<int>(space < 0 ? block.size() : space) - first, fault);
        }
    }

    const logic::Vocabulary& vocabulary_;
};

} // namespace

RuleTextEdit::RuleTextEdit(const std::string& rule, const RuleContext& context)
    : context_(context), completer_(new QCompleter(this)) {
    setAccessibleName(shown(Message::tr("Rule")));
    setProperty("finishesOnLeaving", true); // For `finishTyping`.
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(2 * fontMetrics().height());
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(qCeil(size.height()) + 2 * frameWidth()); });
    new RuleHighlighter(document(), *context.vocabulary);
    setPlainText(fromUtf8(rule));
    moveCursor(QTextCursor::End);

    completer_->setWidget(this);
    completer_->setModel(new QStringListModel(completer_));
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &RuleTextEdit::complete);
}

std::string RuleTextEdit::rule() const {
    // Plain text would turn a no-break space into a plain one.
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').toStdString();
}

bool RuleTextEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QTextEdit::event(event);
}

bool RuleTextEdit::focusNextPrevChild(bool next) {
    // While words are offered, Tab takes one.
    return !completer_->popup()->isVisible() && QTextEdit::focusNextPrevChild(next);
}

void RuleTextEdit::keyPressEvent(QKeyEvent* event) {
    QAbstractItemView* popup = completer_->popup();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isChoosing = popup->isVisible();
    if (isChoosing && (event->key() == Qt::Key_Tab || (isEnter && popup->selectionModel()->hasSelection()))) {
        const QString word = popup->model()->index(std::max(0, popup->currentIndex().row()), 0).data().toString();
        popup->hide();
        complete(word);
    } else if (isEnter) {
        popup->hide();
        Q_EMIT finished();
    } else if (event->key() == Qt::Key_Escape && isChoosing) {
        popup->hide();
    } else if (event->key() == Qt::Key_Escape) {
        Q_EMIT cancelled();
    } else {
        QTextEdit::keyPressEvent(event);
        event->text().isEmpty() ? popup->hide() : offerCompletions();
    }
}

void RuleTextEdit::focusOutEvent(QFocusEvent* event) {
    QTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        Q_EMIT finished();
    }
}

void RuleTextEdit::insertFromMimeData(const QMimeData* source) {
    insertPlainText(source->text().trimmed().remove('\r').replace('\n', ' '));
}

logic::Completions RuleTextEdit::completions() {
    if (!glossary_) {
        glossary_ = context_.glossary();
    }
    const std::string typed = fromUtf8(rule()).left(textCursor().position()).toStdString();
    return logic::completionsOf(typed, *context_.vocabulary, *glossary_);
}

void RuleTextEdit::offerCompletions() {
    QStringList words;
    for (const std::string& word : completions().words) {
        words.append(fromUtf8(word));
    }
    static_cast<QStringListModel*>(completer_->model())->setStringList(words);
    QAbstractItemView* popup = completer_->popup();
    if (words.isEmpty()) {
        popup->hide();
        return;
    }
    QRect place = cursorRect();
    place.setWidth(popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width() + 16);
    completer_->complete(place);
    // Enter ends the rule, unless a word has been chosen with the arrows.
    popup->selectionModel()->clear();
}

void RuleTextEdit::complete(const QString& word) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(placeOf(rule(), completions().first), QTextCursor::KeepAnchor);
    cursor.insertText(word);
    setTextCursor(cursor);
}

} // namespace diorama
