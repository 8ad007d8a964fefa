#include "widgets/session/SessionPanel.h"

#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QLabel>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace diorama {

SessionPanel::SessionPanel(CurrentSession& current, unsigned watched)
    : current_(current), body_(new QVBoxLayout(new QWidget(this))), advice_(plainLabel()) {
    advice_->setAlignment(Qt::AlignCenter);
    advice_->setMargin(16);
    advice_->setObjectName("advice");
    body_->setContentsMargins({});
    body_->setSpacing(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(advice_);
    layout->addWidget(body_->parentWidget());
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &SessionPanel::catchUp);
    connect(&current, &CurrentSession::changed, this, [this, watched](unsigned aspects) {
        if ((aspects & watched) == 0) {
            return;
        }
        pending_ |= aspects;
        if (aspects == aspect::all || (aspects & aspect::assets) != 0) {
            catchUp(); // At once: what the panel holds of the last session may be about to go.
        } else if (isVisible() && !timer_.isActive()) {
            timer_.start(current_->toolbox().inGesture() ? 100 : 0);
        }
    });
}

void SessionPanel::showEvent(QShowEvent* /*event*/) {
    catchUp();
}

void SessionPanel::catchUp() {
    if (pending_ == 0 || !isVisible()) {
        return;
    }
    const QScopedValueRollback guard(refreshing_, true);
    const unsigned aspects = std::exchange(pending_, 0);
    const Message advice =
        current_ ? refresh(*current_.get(), aspects) : Message::tr("Open or make a level to use this panel.");
    advice_->setText(shown(advice));
    advice_->setVisible(!advice.empty());
    body_->parentWidget()->setVisible(advice.empty());
}

} // namespace diorama
