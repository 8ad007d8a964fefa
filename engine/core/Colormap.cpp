#include "engine/core/Colormap.h"

#include <glm/glm.hpp>

namespace diorama {

namespace {

glm::vec3 warmthOf(float hueShift, float darkness) {
    return 1.0F + glm::vec3(0.38F, -0.18F, -0.85F) * hueShift * darkness;
}

} // namespace

glm::vec3 Colormap::shadeFactor(float hueShift, int level) {
    const float darkness = static_cast<float>(level) / shades;
    return warmthOf(hueShift, darkness) * (1 - darkness);
}

Colormap::Colormap(const Shading& shading) {
    for (int level = 0; level < shades; ++level) {
        const float darkness = static_cast<float>(level) / shades;
        const glm::vec4 warmth(warmthOf(shading.hueShift, darkness), 1);
        for (int index = 0; index < Palette::size; ++index) {
            const auto entry = static_cast<std::uint8_t>(index);
            const Colour aim = Colour::fromUnit(shading.palette[entry].unit() * warmth * (1 - darkness));
            table_[level][index] = level == 0 || entry == Palette::transparent ? entry : shading.palette.nearest(aim);
            table_[level][index + bright] = entry;
        }
    }
}

} // namespace diorama
