#pragma once

#include "widgets/session/LevelSession.h"
#include "widgets/text/LineSync.h"

#include <QPlainTextEdit>

class QCompleter;

namespace diorama {

/// A view of the lines of a level that is text. Typing edits the document, whose history it shares; the caret and the
/// selected entity follow each other.
class LevelTextEdit final : public QPlainTextEdit {
public:
    explicit LevelTextEdit(LevelSession& session);

    /// Makes all that `edit` does to the text one undo step.
    void editAsOneStep(const Message& label, const std::function<void()>& edit);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void textEdited(int position, int added);
    void followLevel();
    void followSelection();
    void caretMoved();
    void goToLine(int line, int column);
    void complete(bool asked);
    /// The caret's word, up to the caret.
    QString typedWord() const;

    /// Only what is in view is coloured and marked, so that a huge file costs what a small one does.
    void decorate();
    void paintGutter();
    void fitGutter();
    void forEachVisibleBlock(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;

    LevelSession& session_;
    /// What the text stands for.
    Lines lines_;
    std::multimap<int, Problem> problemsByLine_;
    QWidget* gutter_;
    QCompleter* completer_;
    QTimer decorateTimer_;
    Message label_ = Message::tr("Typing");
    /// Edits with the same number undo as one. It changes between words.
    std::uint64_t burst_ = newEntityId();
    int caretAfterEdit_ = -1;
    bool syncing_ = false;
};

} // namespace diorama
