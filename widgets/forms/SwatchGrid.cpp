#include "widgets/forms/SwatchGrid.h"

#include <QMouseEvent>
#include <QPainter>

namespace diorama {
namespace {

constexpr int columns = 16;
constexpr int rowHeight = 14;

} // namespace

SwatchGrid::SwatchGrid(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(columns * 10);
}

void SwatchGrid::setColours(std::vector<Colour> colours) {
    colours_ = std::move(colours);
    setFixedHeight(std::max(1, (static_cast<int>(colours_.size()) + columns - 1) / columns) * rowHeight);
    choose(anchor_, current_);
}

void SwatchGrid::choose(int from, int to) {
    const int highest = std::max(0, static_cast<int>(colours_.size()) - 1);
    anchor_ = std::clamp(from, 0, highest);
    current_ = std::clamp(to, 0, highest);
    update();
    Q_EMIT choiceChanged();
}

QRect SwatchGrid::areaOf(int index) const {
    const int left = index % columns * width() / columns;
    return {left, index / columns * rowHeight, (index % columns + 1) * width() / columns - left, rowHeight};
}

int SwatchGrid::indexAt(QPoint point) const {
    return std::max(0, point.y()) / rowHeight * columns + std::clamp(point.x() * columns / width(), 0, columns - 1);
}

void SwatchGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRegion chosen;
    for (int index = 0; index < static_cast<int>(colours_.size()); ++index) {
        painter.fillRect(areaOf(index), QColor(colours_[index].r, colours_[index].g, colours_[index].b));
        chosen += index >= first() && index <= last() ? areaOf(index) : QRect();
    }
    // Two lines, so that one of them shows on any colour.
    for (const QRect& area : chosen) {
        painter.setPen(Qt::black);
        painter.drawRect(area.adjusted(0, 0, -1, -1));
        painter.setPen(Qt::white);
        painter.drawRect(area.adjusted(1, 1, -2, -2));
    }
}

void SwatchGrid::mousePressEvent(QMouseEvent* event) {
    const int index = indexAt(event->pos());
    choose(event->modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : index, index);
}

void SwatchGrid::mouseMoveEvent(QMouseEvent* event) {
    choose(anchor_, indexAt(event->pos()));
}

void SwatchGrid::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    Q_EMIT activated();
}

void SwatchGrid::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        const int index = current_ + step->second;
        choose(event->modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : index, index);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT activated();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace diorama
