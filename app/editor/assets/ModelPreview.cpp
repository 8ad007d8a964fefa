#include "app/editor/assets/ModelPreview.h"

#include <QElapsedTimer>
#include <QMouseEvent>

namespace diorama {

ModelPreview::ModelPreview() {
    setCursor(Qt::OpenHandCursor);
    connect(&spin_, &QTimer::timeout, this, [this] {
        turn_ += 0.03F * static_cast<float>(spin_.interval());
        redraw();
    });
    spin_.start(50);
}

void ModelPreview::present(Draw draw) {
    draw_ = std::move(draw);
    redraw();
}

void ModelPreview::redraw() {
    if (!draw_) {
        return;
    }
    QElapsedTimer clock;
    clock.start();
    setPicture(draw_(std::clamp(static_cast<int>(std::min(width(), height()) * devicePixelRatio()), 64, 512), turn_));
    // A heavy model leaves most of the time to the form.
    spin_.setInterval(std::max(50, 4 * static_cast<int>(clock.elapsed())));
}

void ModelPreview::mousePressEvent(QMouseEvent* event) {
    spin_.stop();
    heldAt_ = event->position().x();
}

void ModelPreview::mouseMoveEvent(QMouseEvent* event) {
    turn_ += static_cast<float>(event->position().x() - heldAt_);
    heldAt_ = event->position().x();
    redraw();
}

} // namespace diorama
