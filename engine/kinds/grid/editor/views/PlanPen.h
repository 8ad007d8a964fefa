#pragma once

#include "engine/kinds/grid/editor/views/PlanCamera.h"
#include "engine/render/Sketch.h"

namespace diorama::grid {

namespace plan {
constexpr Colour white = Colour::rgb(0xFFFFFF);
constexpr Colour ink = Colour::rgb(0x101216);
constexpr Colour selected = Colour::rgb(0x4DB2FF);
constexpr Colour ruled = Colour::rgb(0xFF8CE8);
constexpr Colour mechanical = Colour::rgb(0xFF9A3C);
constexpr Colour danger = Colour::rgb(0xFF4A3A);
constexpr Colour friendly = Colour::rgb(0x58E070);
/// More than this of anything is a blur, and only slows the view.
constexpr std::size_t mostMarks = 20'000;

inline Colour withAlpha(Colour colour, int alpha) {
    colour.a = static_cast<std::uint8_t>(alpha);
    return colour;
}

} // namespace plan

/// The shapes that the marks over the plan are made of.
struct PlanPen {
    Sketch sketch;
    PlanCamera camera;
    /// Device pixels to a logical one.
    float unit = 1;

    /// A length of so many cells, but at least so many logical pixels.
    float span(float cells, float least = 0) const {
        return std::max(cells * static_cast<float>(camera.scale), least * unit);
    }
    /// `wash` is the alpha of its inside.
    void drawRegion(const Region& cells, const SquareGrid& grid, Colour colour, int wash);
    void drawBox(const Area& cells, Colour colour);
    void drawFacing(glm::vec2 at, glm::vec2 ahead, float radius, Colour colour);
    void drawArrow(glm::vec2 from, glm::vec2 to, Colour colour);
    void drawDashedArrow(glm::vec2 from, glm::vec2 to, Colour colour);
};

} // namespace diorama::grid
