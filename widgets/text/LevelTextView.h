#pragma once

#include "widgets/session/LevelSession.h"

#include <QPlainTextEdit>

namespace diorama {

/// Draws a level's text: colours, underlines, line numbers and the tooltips of problems. It has a block for each line.
class LevelTextView : public QPlainTextEdit {
protected:
    explicit LevelTextView(LevelSession& session);

    /// Call it when the number of lines has changed.
    void fitGutter();
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    LevelSession& session_;

private:
    /// Only what is in view is coloured and marked, so that a huge file costs what a small one does.
    void decorate();
    void paintGutter();
    void forEachVisibleBlock(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;

    std::multimap<int, Problem> problemsByLine_;
    QWidget* gutter_;
    QTimer decorateTimer_;
};

} // namespace diorama
