#include "app/editor/StatusLine.h"

#include "app/editor/Playtesting.h"
#include "app/editor/ViewportDock.h"
#include "widgets/Dialogs.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"

#include <QLabel>
#include <QMainWindow>
#include <QToolButton>

namespace diorama {

StatusLine::StatusLine(Editor& editor)
    : editor_(editor), hint_(plainLabel()), readout_(plainLabel()), problems_(new QToolButton) {
    setSizeGripEnabled(false);
    for (QLabel* label : {hint_, readout_}) {
        label->setWordWrap(false);
    }
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    readout_->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    readout_->setObjectName("advice");
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setStyleSheet("padding: 0 4px");
    addWidget(hint_, 1);
    addPermanentWidget(readout_);
    addPermanentWidget(problems_);
    connect(problems_, &QToolButton::clicked, this, [this] {
        auto* dock = editor_.window.findChild<QDockWidget*>("problems");
        dock->show();
        dock->raise();
    });
    timer_.setSingleShot(true);
    timer_.setInterval(50);
    connect(&timer_, &QTimer::timeout, this, &StatusLine::refresh);
    const auto soon = [this] {
        if (!timer_.isActive()) {
            timer_.start();
        }
    };
    connect(&editor.workspace.current(), &CurrentSession::changed, this, soon);
    connect(&editor.playtesting, &Playtesting::changed, this, soon);
    soon();
}

void StatusLine::resizeEvent(QResizeEvent* event) {
    QStatusBar::resizeEvent(event);
    timer_.start();
}

QString StatusLine::hint() const {
    const LevelSession& session = *editor_.session();
    const auto keysOf = [&](const char* id) {
        return editor_.actions[id].shortcut().toString(QKeySequence::NativeText).toStdString();
    };
    if (editor_.playtesting.playtest() != nullptr && !session.isPointing()) {
        return shown(
            Message::tr("Escape stops. %1 pauses, %2 rewinds, and %3 frees the mouse so that you can edit as you play.")
                .arg(keysOf("play.pause"))
                .arg(keysOf("play.rewind"))
                .arg(keysOf("play.free-mouse")));
    }
    const EditingClient* view = editor_.viewports.activeClient();
    const Message second = session.isPointing() && view != nullptr
                               ? view->spec().hint
                               : Message::tr("Press %1 to play.").arg(keysOf("play.play"));
    return shown(session.toolSpec().hint) + "   " + shown(second);
}

void StatusLine::refresh() {
    const LevelSession* session = editor_.session();
    problems_->setVisible(session != nullptr);
    const bool pointing = session != nullptr && session->isPointing() && session->lastHit().cell != noCell;
    const QString readout =
        pointing ? shown(session->editor().readout(session->level(), session->lastHit(), session->assets()))
                 : QString();
    // Widths in steps, so that the hint does not jitter as the pointer moves.
    const int step = std::max(1, width() / 8);
    const int room = std::min(fontMetrics().horizontalAdvance(readout) / step + 1, 4) * step;
    readout_->setFixedWidth(pointing ? room : 0);
    readout_->setText(fontMetrics().elidedText(readout, Qt::ElideRight, room));
    // What does not fit gives way by whole sentences, from the end.
    const QString advice = session != nullptr ? hint() : QString();
    const int left = width() - readout_->width() - problems_->sizeHint().width() - 24;
    QString fitting = advice;
    while (fontMetrics().horizontalAdvance(fitting) > left && fitting.contains(". ")) {
        fitting.truncate(fitting.lastIndexOf(". ") + 1);
    }
    hint_->setText(fontMetrics().elidedText(fitting, Qt::ElideRight, left));
    hint_->setToolTip(plainToolTip(advice));
    if (session == nullptr) {
        return;
    }
    const std::vector<Problem>& problems = session->problems();
    const char* icon =
        problems.empty() ? "check" : (problems.front().severity == Problem::Severity::Error ? "error" : "warning");
    if (problems_->property("iconName") != icon) {
        problems_->setProperty("iconName", icon);
        problems_->setIcon(themedIcon(icon));
    }
    problems_->setText(shown(Message::tr("%n problem(s)", nullptr, static_cast<int>(problems.size()))));
}

} // namespace diorama
