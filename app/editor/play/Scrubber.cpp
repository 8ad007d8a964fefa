#include "app/editor/play/Scrubber.h"

#include "engine/logic/Host.h"
#include "widgets/Translate.h"
#include "widgets/rules/RuleColours.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace diorama {
namespace {

/// Half the width, and half the height, of a mark.
constexpr int markRadius = 4;

} // namespace

Scrubber::Scrubber() : QSlider(Qt::Horizontal) {
    setMinimumHeight(26);
}

void Scrubber::setMarks(std::span<const RuleMark> marks) {
    marks_.clear();
    std::ranges::copy_if(marks, std::back_inserter(marks_),
                         [](const RuleMark& mark) { return mark.trace->rule->origin.index >= 0; });
    update();
}

int Scrubber::handleWidth() const {
    return style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
}

QPoint Scrubber::placeOf(int tick) const {
    return {handleWidth() / 2 + QStyle::sliderPositionFromValue(0, maximum(), tick, width() - handleWidth()),
            markRadius};
}

const RuleMark* Scrubber::markAt(QPoint point) const {
    std::vector<const RuleMark*> close;
    for (const RuleMark& mark : marks_) {
        const QPoint offset = point - placeOf(mark.tick);
        if (std::abs(offset.x()) <= markRadius && std::abs(offset.y()) <= markRadius + 1) {
            close.push_back(&mark);
        }
    }
    const auto last = std::ranges::find(close, clickedLast_, &RuleMark::trace);
    if (last != close.end() && last + 1 != close.end()) {
        return *(last + 1);
    }
    return close.empty() ? nullptr : close.front();
}

bool Scrubber::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QSlider::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const RuleMark* mark = markAt(help->pos());
    QToolTip::showText(help->globalPos(), mark != nullptr ? plainToolTip(fromUtf8(mark->trace->rule->text)) : "", this);
    return true;
}

void Scrubber::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    // By column, so that thousands of marks cost what a few hundred do.
    std::map<int, bool> hasStop;
    const int handle = handleWidth();
    for (const RuleMark& mark : marks_) {
        const int x = handle / 2 + QStyle::sliderPositionFromValue(0, maximum(), mark.tick, width() - handle);
        hasStop[x] |= mark.trace->result == logic::Trace::Result::Stopped;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto& [x, isStop] : hasStop) {
        painter.setBrush(isStop ? faultColour() : markColour());
        painter.drawPolygon(QPolygon({{x - markRadius, 0}, {x + markRadius, 0}, {x, 2 * markRadius}}));
    }
}

void Scrubber::dragTo(int x) {
    setSliderPosition(QStyle::sliderValueFromPosition(0, maximum(), x - handleWidth() / 2, width() - handleWidth()));
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    if (const RuleMark* found = markAt(event->pos())) {
        const RuleMark mark = *found; // Seeking sets the marks anew.
        clickedLast_ = mark.trace;
        onMarkClicked(mark);
        return;
    }
    dragTo(event->pos().x());
    setSliderDown(true);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        dragTo(event->pos().x());
    }
}

void Scrubber::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

} // namespace diorama
