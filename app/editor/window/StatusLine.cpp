#include "app/editor/window/StatusLine.h"

#include "app/editor/play/Playtesting.h"
#include "app/editor/window/Panels.h"
#include "app/editor/window/ViewportDock.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include "app/editor/game/LiveGameCheck.h"
#include "app/editor/play/BotVerdict.h"
#include <QLabel>
#include <QMainWindow>
#include <QRegularExpression>
#include <QToolButton>

namespace diorama {
namespace {

/// What does not fit gives way from the end, by whole parts that end in one of `stops`.
QString fitted(QString text, const QString& stops, const QFontMetrics& metrics, int width) {
    const QRegularExpression stop("[" + stops + "] ");
    while (metrics.horizontalAdvance(text) > width && text.contains(stop)) {
        text.truncate(text.lastIndexOf(stop) + 1);
        text += text.endsWith(',') ? "…" : "";
    }
    return metrics.elidedText(text, Qt::ElideRight, width);
}

} // namespace

StatusLine::StatusLine(Editor& editor, QDockWidget& problemsPanel, const LiveGameCheck& gameCheck)
    : editor_(editor), gameCheck_(gameCheck), hint_(plainLabel()), readout_(plainLabel()),
      verdict_(new BotVerdict(editor)), problems_(new QToolButton) {
    setSizeGripEnabled(false);
    for (QLabel* label : {hint_, readout_}) {
        label->setWordWrap(false);
    }
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    readout_->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    readout_->setObjectName("advice");
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setStyleSheet("padding: 0 4px");
    verdict_->setStyleSheet(problems_->styleSheet());
    addWidget(hint_, 1);
    addPermanentWidget(readout_);
    addPermanentWidget(verdict_);
    addPermanentWidget(problems_);
    connect(problems_, &QToolButton::clicked, &problemsPanel, [&problemsPanel] { bringForward(problemsPanel); });
    timer_.setSingleShot(true);
    timer_.setInterval(50);
    connect(&timer_, &QTimer::timeout, this, &StatusLine::refresh);
    const auto soon = [this] {
        if (!timer_.isActive()) {
            timer_.start();
        }
    };
    connect(&editor.workspace.current(), &CurrentSession::changed, this, soon);
    connect(verdict_, &BotVerdict::changed, this, soon);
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
    if (const Playtest* playtest = editor_.playtesting.playtest();
        playtest != nullptr && !session.toolbox().isPointing()) {
        Message escape = playtest->holdsMouse()
                             ? Message::tr("%1 frees the mouse, and Escape stops.").arg(keysOf("play.free-mouse"))
                             : Message::tr("Escape stops.");
        if (playtest->isWholeGame()) {
            escape = Message::tr("%1 frees the mouse, and %2 stops.")
                         .arg(keysOf("play.free-mouse"))
                         .arg(keysOf("play.play"));
        }
        return shown(escape) + "   " + shown(session.editor().playHint()) + "   " +
               shown(Message::tr("%1 pauses, and %2 rewinds.").arg(keysOf("play.pause")).arg(keysOf("play.rewind")));
    }
    const EditingClient* view = editor_.viewports.activeClient();
    const Message second = session.toolbox().isPointing() && view != nullptr
                               ? view->spec().hint
                               : Message::tr("Press %1 to play.").arg(keysOf("play.play"));
    return shown(session.toolbox().toolSpec().hint) + "   " + shown(second);
}

void StatusLine::refresh() {
    const LevelSession* session = editor_.session();
    problems_->setVisible(session != nullptr);
    const bool pointing =
        session != nullptr && session->toolbox().isPointing() && session->toolbox().lastHit().cell != noCell;
    const QString readout = pointing ? shown(session->editor().readout(session->level(), session->toolbox().lastHit(),
                                                                       session->schema(), session->assets()))
                                     : QString();
    const QString advice = session != nullptr ? hint() : QString();
    const int whole =
        width() - problems_->sizeHint().width() - (verdict_->isHidden() ? 0 : verdict_->sizeHint().width() + 6) - 24;
    // The readout has what the hint leaves, and at least a quarter.
    const int room = std::max(whole / 4, whole - fontMetrics().horizontalAdvance(advice) - 16);
    // A list of facts starts with the place and ends with the height, so its middle is what gives way.
    readout_->setText(readout.contains(u'·') ? fontMetrics().elidedText(readout, Qt::ElideMiddle, room)
                                             : fitted(readout, ".,", fontMetrics(), room));
    readout_->setFixedWidth(pointing ? fontMetrics().horizontalAdvance(readout_->text()) + 2 : 0);
    // A steady width keeps the last sentence from coming and going.
    hint_->setText(fitted(advice, ".", fontMetrics(), pointing ? whole - whole / 4 : whole));
    hint_->setToolTip(plainToolTip(advice));
    if (session == nullptr) {
        return;
    }
    std::size_t count = 0;
    bool hasError = false;
    for (const auto problems : {std::span<const Problem>(session->check().problems()), gameCheck_.problems()}) {
        count += problems.size();
        hasError = hasError || (!problems.empty() && problems.front().severity == Problem::Severity::Error);
    }
    const char* icon = count == 0 ? "check" : (hasError ? "error" : "warning");
    if (problems_->property("iconName") != icon) {
        problems_->setProperty("iconName", icon);
        problems_->setIcon(themedIcon(icon));
    }
    problems_->setText(shown(Message::tr("%n problem(s)", nullptr, static_cast<int>(count))));
}

} // namespace diorama
