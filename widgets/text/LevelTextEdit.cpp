#include "widgets/text/LevelTextEdit.h"

#include "widgets/Translate.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>
#include <QToolTip>

namespace diorama {

LevelTextEdit::LevelTextEdit(LevelSession& session) : LevelTextView(session), completer_(new QCompleter(this)) {
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    completer_->setWidget(this);
    completer_->setModel(new QStringListModel(completer_));
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    completer_->popup()->setStyleSheet("QAbstractItemView { border: 1px solid palette(highlight) }");
    followLevel();

    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position, int, int added) { textEdited(position, added); });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &LevelTextEdit::caretMoved);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& word) {
        QTextCursor caret = textCursor();
        caret.setPosition(caret.position() - static_cast<int>(typedWord().size()), QTextCursor::KeepAnchor);
        caret.insertText(word);
    });
    connect(&session, &LevelSession::lineWanted, this, [this](int line, int column) {
        goToLine(line, column);
        setFocus();
    });
    connect(&session, &LevelSession::changed, this, [this](unsigned aspects) {
        if ((aspects & aspect::level) != 0) {
            followLevel();
        }
        if ((aspects & aspect::selection) != 0) {
            followSelection();
        }
    });
}

void LevelTextEdit::textEdited(int position, int added) {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    const QTextBlock first = document()->findBlock(position);
    const QTextBlock last = document()->findBlock(std::min(position + added, document()->characterCount() - 1));
    QStringList blocks;
    for (QTextBlock block = first; block != last.next(); block = block.next()) {
        blocks.append(block.text());
    }
    const std::size_t removed = blocks.size() + blockCountOf(lines_) - blockCount();
    replaceBlocks(lines_, first.blockNumber(), removed, std::move(blocks));
    caretAfterEdit_ = position + added;
    session_.toolbox().cancelGesture();
    session_.document().edit(label_, [&](Level& level) { level.lines = lines_; }, burst_);
    lines_ = session_.level().lines;
    fitGutter();
}

void LevelTextEdit::editAsOneStep(const Message& label, const std::function<void()>& edit) {
    const QScopedValueRollback named(label_, label);
    burst_ = newEntityId();
    QTextCursor whole(document());
    whole.beginEditBlock();
    edit();
    whole.endEditBlock();
    burst_ = newEntityId();
}

void LevelTextEdit::followLevel() {
    const Lines& now = session_.level().lines;
    const Lines::Splice splice = now.spliceFrom(lines_);
    if (syncing_ || splice.added + splice.removed == 0) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    // The block after the changed lines is rewritten too, so that there is always one at each end to hold on to.
    const std::size_t first = std::min({splice.first, blockCountOf(lines_) - 1, blockCountOf(now) - 1});
    const std::size_t oldLast = std::min(splice.first + splice.removed, blockCountOf(lines_) - 1);
    const std::size_t newLast = std::min(splice.first + splice.added, blockCountOf(now) - 1);
    QString text;
    for (std::size_t index = first; index <= newLast; ++index) {
        text.append(blockText(now, index)).append(index < newLast ? "\n" : "");
    }
    const QTextBlock last = document()->findBlockByNumber(static_cast<int>(oldLast));
    const int caretLine = textCursor().blockNumber();
    const int caretColumn = textCursor().positionInBlock();
    QTextCursor span(document()->findBlockByNumber(static_cast<int>(first)));
    span.setPosition(last.position() + last.length() - 1, QTextCursor::KeepAnchor);
    const bool caretInside = caretLine >= static_cast<int>(first) && caretLine <= static_cast<int>(oldLast);
    span.insertText(text);
    lines_ = now;
    burst_ = newEntityId();
    if (caretInside) {
        goToLine(std::min(caretLine, static_cast<int>(newLast)) + 1, caretColumn + 1);
    }
    fitGutter();
}

void LevelTextEdit::followSelection() {
    const std::set<EntityId>& selected = session_.document().selection().entities;
    const auto caretLine = static_cast<std::size_t>(textCursor().blockNumber());
    if (syncing_ || selected.empty() || (caretLine < lines_.size() && selected.contains(lines_[caretLine].id))) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    const auto line =
        std::find_if(lines_.begin(), lines_.end(), [&](auto& held) { return selected.contains(held.id); });
    goToLine(static_cast<int>(std::distance(lines_.begin(), line)) + 1, 1);
}

void LevelTextEdit::caretMoved() {
    if (syncing_ || blockCountOf(lines_) != static_cast<std::size_t>(blockCount())) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    const QTextCursor caret = textCursor();
    if (caret.position() != caretAfterEdit_) {
        burst_ = newEntityId();
    }
    Selection selection;
    const auto first = static_cast<std::size_t>(document()->findBlock(caret.selectionStart()).blockNumber());
    const auto last = static_cast<std::size_t>(
        document()->findBlock(caret.selectionEnd() - (caret.hasSelection() ? 1 : 0)).blockNumber());
    for (std::size_t index = first; index <= last && index < lines_.size(); ++index) {
        if (session_.level().entities.find(lines_[index].id) != nullptr) {
            selection.entities.insert(lines_[index].id);
        }
    }
    session_.document().select(std::move(selection));
}

void LevelTextEdit::goToLine(int line, int column) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor caret(block);
    caret.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    const bool inSight = viewport()->rect().contains(cursorRect(QTextCursor(block)).translated(0, 1).center());
    setTextCursor(caret);
    if (!inSight) {
        centerCursor();
    }
}

QString LevelTextEdit::typedWord() const {
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    return before.mid(std::max(before.lastIndexOf(' '), before.lastIndexOf('\t')) + 1);
}

void LevelTextEdit::complete(bool asked) {
    const QTextCursor caret = textCursor();
    const QString word = typedWord();
    QStringList words;
    if ((asked || !word.isEmpty()) && !lines_.empty()) {
        const std::size_t column = caret.block().text().left(caret.positionInBlock()).toUtf8().size();
        const std::size_t line = std::min<std::size_t>(caret.blockNumber(), lines_.size() - 1);
        for (const std::string& offer :
             session_.editor().syntax()->completions(session_.level(), line, column, session_.assets())) {
            words.append(fromUtf8(offer));
        }
    }
    static_cast<QStringListModel*>(completer_->model())->setStringList(words);
    completer_->setCompletionPrefix(word);
    if (completer_->completionCount() == 0 || words.contains(word)) {
        completer_->popup()->hide();
        return;
    }
    QRect place = cursorRect().translated(viewport()->pos());
    place.setWidth(completer_->popup()->sizeHintForColumn(0) + 32);
    completer_->complete(place);
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void LevelTextEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool entersLine = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (completer_->popup()->isVisible() && (entersLine || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // The completer then takes it.
        return;
    }
    if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        complete(true);
        return;
    }
    if (entersLine || key == Qt::Key_Space) {
        burst_ = newEntityId();
    }
    if (entersLine) { // Also with Shift, which would put a separator inside the line.
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        const auto word = std::ranges::find_if_not(before, [](QChar one) { return one.isSpace(); });
        // After a line with nothing on it, the next starts at the margin, as a new section does.
        textCursor().insertText('\n' + before.left(word == before.end() ? 0 : word - before.begin()));
        ensureCursorVisible();
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
    if (!event->text().isEmpty() && (event->text().front().isPrint() || completer_->popup()->isVisible())) {
        complete(false);
    }
}

void LevelTextEdit::insertFromMimeData(const QMimeData* source) {
    editAsOneStep(Message::tr("Paste"), [&] { textCursor().insertText(source->text()); });
    ensureCursorVisible();
}

bool LevelTextEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Escape && completer_->popup()->isVisible()) {
            event->accept();
            return true;
        }
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) || key->key() == Qt::Key_Escape) {
            event->ignore(); // These are the window's.
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void LevelTextEdit::contextMenuEvent(QContextMenuEvent* event) {
    const std::unique_ptr<QMenu> menu(createStandardContextMenu());
    for (const char* ownHistory : {"edit-undo", "edit-redo"}) {
        delete menu->findChild<QAction*>(ownHistory);
    }
    menu->exec(event->globalPos());
}

} // namespace diorama
