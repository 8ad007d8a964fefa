#pragma once

#include "engine/core/Geometry.h"
#include "engine/play/editor/HeatMap.h"
#include "engine/render/Frame.h"

namespace diorama {

class Sketch;

/// Draws a heat map over any view of level ground. It is made, used and destroyed with one GL context current.
class HeatPainter {
public:
    /// The view's ray through a pixel.
    using Rays = std::function<Ray(glm::vec2 pixel)>;

    HeatPainter();
    ~HeatPainter();

    /// After the view has drawn that frame.
    void draw(const ShownHeat& heat, const Rays& rayAt, const Frame& frame);

private:
    /// Qt's headers and GL's cannot be in one file.
    std::unique_ptr<Sketch> sketch_;
};

} // namespace diorama
