#pragma once

#include "widgets/forms/PictureView.h"

#include <QTimer>
#include <functional>

namespace diorama {

/// A model that turns slowly, and that a drag turns by hand.
class ModelPreview final : public PictureView {
public:
    /// Draws it so many pixels a side, turned by some degrees.
    using Draw = std::function<QImage(int side, float turn)>;

    ModelPreview();

    void present(Draw draw);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void redraw();

    Draw draw_;
    QTimer spin_;
    float turn_ = 0;
    qreal heldAt_ = 0;
};

} // namespace diorama
