#include "widgets/forms/PictureView.h"

#include <QPainter>

#include <cmath>

namespace diorama {

namespace {

constexpr int margin = 8;

} // namespace

PictureView::PictureView(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(96, 96);
}

void PictureView::setPicture(QImage picture, QString note) {
    picture_ = std::move(picture);
    note_ = std::move(note);
    update();
}

QRect PictureView::pictureArea() const {
    double scale = std::min((width() - 2.0 * margin) / picture_.width(), (height() - 2.0 * margin) / picture_.height());
    scale = scale >= 2 ? std::floor(scale) : scale;
    QRect area(QPoint(), picture_.isNull() ? QSize() : picture_.size() * scale);
    area.moveCenter(rect().center());
    return area;
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
    if (const QRectF area = pictureArea(); area.contains(event->position())) {
        const QPointF within = event->position() - area.topLeft();
        Q_EMIT clicked({within.x() / area.width(), within.y() / area.height()});
    }
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x24, 0x27, 0x2E));
    if (picture_.isNull()) {
        painter.setPen(QColor(0xC8, 0xCC, 0xD4));
        painter.drawText(rect().adjusted(margin, margin, -margin, -margin), Qt::AlignCenter | Qt::TextWordWrap, note_);
        return;
    }
    const QRect area = pictureArea();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < 2 * picture_.width());
    painter.drawImage(area, picture_);
}

} // namespace diorama
