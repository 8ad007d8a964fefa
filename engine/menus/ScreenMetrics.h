#pragma once

#include "engine/core/Typeface.h"
#include "engine/render/Frame.h"

namespace diorama {

/// A rectangle on the screen.
struct ScreenBox {
    glm::vec2 corner{};
    glm::vec2 size{};

    bool contains(glm::vec2 point) const;
    glm::vec2 centre() const { return corner + size * 0.5F; }
};

/// How large things must be on a frame to be read and touched, and where they can be seen.
struct ScreenMetrics {
    /// In CSS pixels.
    static constexpr float leastText = 12;
    static constexpr float leastTarget = 44;
    static constexpr float largeText = 1.3F;

    explicit ScreenMetrics(const Frame& frame);

    /// The pixels to a dot for a line of text that is about this many pixels high, and never too small to read.
    float dotFor(float height, const Typeface& typeface) const;

    /// The safe area, in the frame's pixels.
    ScreenBox area;
    /// Pixels to a CSS pixel; 0 on a frame that is smaller than any phone, where there is no room for the least sizes.
    float leastScale = 1;
    /// The side of one dot of the menus' text, in pixels.
    float dot = 1;
    /// By how much the player wants text to grow, where there is room. `dot` has done so.
    float textScale = 1;
    /// Of the safe area and of a row that can be chosen, in dots.
    glm::vec2 size{};
    float rowHeight = 15;
};

} // namespace diorama
