#pragma once

#include "engine/kinds/grid/editor/views/EntityMarks.h"
#include "engine/kinds/grid/editor/views/WiringMarks.h"

namespace diorama::grid {

/// All that lies over the plan's cells, in its order.
class PlanMarks {
public:
    explicit PlanMarks(Assets& assets) : entities_(pen_, assets), wiring_(pen_) {}

    void draw(const World& world, const std::shared_ptr<const logic::Program>& program, const Overlay& overlay,
              const PlanCamera& camera, const Frame& frame);

private:
    void drawNumbers(const World& world, const Overlay& overlay);
    /// `layer` is that of light, or of a height.
    void drawLayerNumbers(const World& world, const Area& cells, std::string_view layer);

    PlanPen pen_;
    EntityMarks entities_;
    WiringMarks wiring_;
};

} // namespace diorama::grid
