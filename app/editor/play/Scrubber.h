#pragma once

#include "engine/play/RuleLog.h"

#include <QSlider>

namespace diorama {

/// The timeline's slider, in ticks, with a mark above it wherever a rule ran. Its handle comes to the pointer, so that
/// a drag can begin anywhere.
class Scrubber final : public QSlider {
public:
    Scrubber();

    /// Those of links are left out.
    void setMarks(std::span<const RuleMark> marks);
    /// The middle of a mark at a tick.
    QPoint placeOf(int tick) const;

    std::function<void(const RuleMark&)> onMarkClicked;

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    int handleWidth() const;
    void dragTo(int x);
    /// Null if none is there. Of several in one place, each click takes the next.
    const RuleMark* markAt(QPoint point) const;

    std::vector<RuleMark> marks_;
    std::shared_ptr<const logic::Trace> clickedLast_;
};

} // namespace diorama
