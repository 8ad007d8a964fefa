#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace diorama {

class LevelSession;
class LevelTextEdit;

/// A level's text, with a bar to find and replace.
class TextPane final : public QWidget {
public:
    explicit TextPane(LevelSession& session);

    void showFindBar();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void findNext(bool backward);
    void replaceOne();
    void replaceAll();

    LevelTextEdit* text_;
    QWidget* bar_;
    QLineEdit* wanted_;
    QLineEdit* replacement_;
    QLabel* outcome_;
};

} // namespace diorama
