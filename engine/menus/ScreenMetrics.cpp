#include "engine/menus/ScreenMetrics.h"

#include "engine/core/Font.h"

#include <glm/glm.hpp>

namespace diorama {

bool ScreenBox::contains(glm::vec2 point) const {
    return point.x >= corner.x && point.y >= corner.y && point.x < corner.x + size.x && point.y < corner.y + size.y;
}

ScreenMetrics::ScreenMetrics(const Frame& frame) {
    constexpr float smallestPhone = 320;
    area.corner = glm::vec2(frame.unsafe);
    area.size = glm::max(glm::vec2(frame.size) - area.corner - glm::vec2(frame.unsafe.z, frame.unsafe.w), 1.0F);
    leastScale =
        static_cast<float>(std::min(frame.size.x, frame.size.y)) < smallestPhone * frame.scale ? 0 : frame.scale;
    dot = std::max({1.0F, std::floor(std::min(area.size.x / 280, area.size.y / 230)),
                    std::ceil(leastText * leastScale / Font::lineHeight)});
    // Menus need this many dots.
    constexpr glm::vec2 leastSize{175, 150};
    const float larger = std::min({std::max(dot + 1, std::round(dot * largeText)),
                                   std::floor(area.size.x / leastSize.x), std::floor(area.size.y / leastSize.y)});
    dot = frame.hasLargeText ? std::max(dot, larger) : dot;
    textScale = frame.hasLargeText ? largeText : 1;
    size = glm::floor(area.size / dot);
    rowHeight = std::max(rowHeight, std::ceil(leastTarget * leastScale / dot));
}

float ScreenMetrics::dotFor(float height, const Typeface& typeface) const {
    // Uneven pixels are better than letters that outgrow their place.
    constexpr float mostGrowth = 1.3F;
    const float least = leastText * leastScale / Font::lineHeight;
    const float exact = std::max(height / Font::lineHeight, least);
    const float whole = std::max({1.0F, std::floor(exact + 0.25F), std::ceil(least)});
    return typeface.isPixelFont() && whole <= exact * mostGrowth ? whole : exact;
}

} // namespace diorama
