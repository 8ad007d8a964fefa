#include "widgets/forms/FlowLayout.h"

#include <QStyle>
#include <QWidget>

namespace diorama {

QList<QRect> FlowLayout::placesIn(int width) const {
    constexpr int gap = 2;
    QList<QRect> places;
    QPoint next;
    int bottom = 0;
    for (const QLayoutItem* item : items_) {
        const QSize size = item->sizeHint().boundedTo({width, QWIDGETSIZE_MAX});
        if (next.x() + size.width() > width) {
            next = {0, bottom + gap};
        }
        places.append({next, size});
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += size.width() + gap;
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const {
    int height = 0;
    for (const QRect& place : placesIn(width)) {
        height = std::max(height, place.y() + place.height());
    }
    return height;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const QList<QRect> places = placesIn(area.width());
    for (int index = 0; index < count(); ++index) {
        items_[index]->setGeometry(QStyle::visualRect(direction_, area, places[index].translated(area.topLeft())));
    }
}

} // namespace diorama
