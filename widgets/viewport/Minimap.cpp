#include "widgets/viewport/Minimap.h"

#include <QMouseEvent>

namespace diorama {

Minimap::Minimap(Viewport& viewport, CurrentSession& current, std::function<EditingClient*()> mainView)
    : Client(viewport), current_(current), mainView_(std::move(mainView)) {
    viewport.setClient(this);
    timer_.setSingleShot(true);
    timer_.setInterval(120);
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (stale_ || outline() != drawnOutline_) {
            stale_ = false;
            viewport_.redraw();
        }
    });
    connect(&current, &CurrentSession::leaving, this, [this] { viewport_.withContext([&] { view_.reset(); }); });
    connect(&current, &CurrentSession::changed, this, [this](unsigned aspects) {
        if ((aspects & (aspect::level | aspect::assets)) != 0) {
            stale_ = true;
            follow();
        }
    });
}

Minimap::~Minimap() {
    viewport_.withContext([&] { view_.reset(); });
}

void Minimap::follow() {
    if (viewport_.isVisible() && !timer_.isActive()) {
        timer_.start();
    }
}

std::vector<glm::vec3> Minimap::outline() const {
    std::vector<glm::vec3> corners;
    if (EditingClient* main = mainView_()) {
        const QRectF whole = main->viewport().rect();
        for (const QPointF corner : {whole.topLeft(), whole.topRight(), whole.bottomRight(), whole.bottomLeft()}) {
            const Ray ray = main->pick(corner).ray;
            if (const auto along = ray.hitGround()) {
                corners.push_back(ray.at(*along));
            }
        }
    }
    return corners;
}

void Minimap::draw(const Frame& frame) {
    if (!current_) {
        frame.clear(Colour::rgb(0x16181C));
        return;
    }
    if (!view_) {
        view_ = current_->editor().views().front().create(current_->assets());
    }
    Overlay overlay;
    drawnOutline_ = outline();
    for (std::size_t corner = 0; corner < drawnOutline_.size() && drawnOutline_.size() == 4; ++corner) {
        overlay.ghost.segments.push_back({drawnOutline_[corner], drawnOutline_[(corner + 1) % 4]});
    }
    view_->focus(current_->level(), std::nullopt);
    view_->draw(current_->level(), overlay, frame);
}

bool Minimap::handle(QEvent& event) {
    if (event.type() != QEvent::MouseButtonPress && event.type() != QEvent::MouseMove) {
        return false;
    }
    const auto& mouse = static_cast<QMouseEvent&>(event);
    if (view_ && mouse.buttons().testFlag(Qt::LeftButton)) {
        if (const Hit hit =
                view_->pick(current_->level(), viewport_.toPixels(mouse.position()), viewport_.pixelSize()).hit;
            hit.cell != noCell) {
            Q_EMIT current_->focusWanted(Actor{hit.point});
        }
    }
    return true;
}

} // namespace diorama
