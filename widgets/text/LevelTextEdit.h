#pragma once

#include "widgets/text/LevelTextView.h"
#include "widgets/text/LineSync.h"

class QCompleter;

namespace diorama {

/// The lines of a level that is text. Typing edits the document, whose history it shares; the caret and the selected
/// entity follow each other.
class LevelTextEdit final : public LevelTextView {
public:
    explicit LevelTextEdit(LevelSession& session);

    /// Makes all that `edit` does to the text one undo step.
    void editAsOneStep(const Message& label, const std::function<void()>& edit);

protected:
    bool event(QEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;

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

    /// What the text stands for.
    Lines lines_;

    QCompleter* completer_;

    Message label_ = Message::tr("Typing");
    /// Edits with the same number undo as one. It changes between words.
    std::uint64_t burst_ = newEntityId();
    int caretAfterEdit_ = -1;
    bool syncing_ = false;
};

} // namespace diorama
