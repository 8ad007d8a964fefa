#include "app/editor/play/Timeline.h"

#include "app/editor/play/Playtesting.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include "app/editor/play/Scrubber.h"
#include "engine/logic/Host.h"
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QTime>
#include <QToolButton>

namespace diorama {
namespace {

/// It is lit while any of them is on.
QToolButton* makeCheatsButton(const ActionTable& actions) {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    button->setText(shown(Message::tr("Cheats")));
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    button->setCheckable(true);
    for (const char* id : {"play.slow", "play.invulnerable", "play.through-walls", "play.frozen"}) {
        menu->addAction(&actions[id]);
        QObject::connect(&actions[id], &QAction::toggled, button, [button, menu] {
            button->setChecked(std::ranges::any_of(menu->actions(), &QAction::isChecked));
        });
    }
    return button;
}

} // namespace
Timeline::Timeline(Editor& editor, const std::function<void(const logic::ProgramRule&)>& explain)
    : editor_(editor), slider_(new Scrubber), time_(plainLabel()), status_(plainLabel()) {
    setLayoutDirection(Qt::LeftToRight); // Time runs to the right in any language.
    setIconSize({18, 18});
    setAccessibleName(shown(Message::tr("Playtest")));
    slider_->setObjectName("timeline");
    slider_->setAccessibleName(shown(Message::tr("Timeline")));
    slider_->setPageStep(5 * ticksPerSecond);
    slider_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (QLabel* label : {time_, status_}) {
        label->setWordWrap(false);
        label->setContentsMargins(6, 0, 6, 0);
    }
    // Room for any text, or the bar would change its length under the pointer.
    time_->setMinimumWidth(fontMetrics().horizontalAdvance("00:00.000") + 12);
    status_->setMinimumWidth(fontMetrics().averageCharWidth() * 28);
    const auto addActions = [&](std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            addAction(&editor.actions[id]);
            widgetForAction(&editor.actions[id])->setFocusPolicy(Qt::NoFocus); // The keys stay the game's.
        }
    };
    addActions({"play.restart", "play.rewind", "play.pause", "play.step"});
    addWidget(slider_);
    addWidget(time_);
    addWidget(status_);
    addActions({"play.take-over"});
    addWidget(makeCheatsButton(editor.actions));
    hide();

    connect(slider_, &QSlider::actionTriggered, this,
            [this] { editor_.playtesting.playtest()->seek(slider_->sliderPosition()); });
    slider_->onMarkClicked = [this, explain](const RuleMark& mark) {
        editor_.playtesting.playtest()->seek(mark.tick);
        explain(*mark.trace->rule);
    };
    pace_.setSingleShot(true);
    pace_.setInterval(100);
    connect(&pace_, &QTimer::timeout, this, &Timeline::refresh);
    connect(&editor.playtesting, &Playtesting::changed, this, [this] {
        const Playtest* playtest = editor_.playtesting.playtest();
        if (playtest == nullptr || playtest->isPaused() || isHidden()) {
            refresh();
        } else if (!pace_.isActive()) {
            pace_.start();
        }
    });
}

void Timeline::refresh() {
    const Playtest* playtest = editor_.playtesting.playtest();
    editor_.actions.refresh();
    setVisible(playtest != nullptr);
    if (playtest != nullptr) {
        const Runner& runner = playtest->runner();
        slider_->setMaximum(runner.length());
        slider_->setValue(runner.tick());
        slider_->setMarks(runner.ruleMarks());
        const QTime time = QTime(0, 0).addMSecs(static_cast<int>(1000LL * runner.tick() / ticksPerSecond));
        time_->setText(time.toString(playtest->isPaused() ? "m:ss.zzz" : "m:ss"));
        status_->setText(shown(playtest->status()));
    }
}

} // namespace diorama
