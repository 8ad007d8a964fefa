#pragma once

#include "app/editor/Editor.h"

#include <QStatusBar>

class QDockWidget;
class QLabel;
class QToolButton;

namespace diorama {

class BotVerdict;
class LiveGameCheck;

/// Says what the mouse does now, what lies under it, how the bot fares, and how many problems the level and its game
/// have.
class StatusLine final : public QStatusBar {
public:
    StatusLine(Editor& editor, QDockWidget& problemsPanel, const LiveGameCheck& gameCheck);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    QString hint() const;

    Editor& editor_;
    const LiveGameCheck& gameCheck_;
    QLabel* hint_;
    QLabel* readout_;
    BotVerdict* verdict_;
    QToolButton* problems_;
    QTimer timer_;
};

} // namespace diorama
