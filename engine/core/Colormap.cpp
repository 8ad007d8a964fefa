#include "engine/core/Colormap.h"

#include <glm/glm.hpp>

namespace diorama {

Colormap::Colormap(const Shading& shading) {
    for (int level = 0; level < shades; ++level) {
        const float darkness = static_cast<float>(level) / shades;
        const glm::vec4 warmth = 1.0F + glm::vec4(0.38F, -0.18F, -0.85F, 0) * shading.hueShift * darkness;
        for (int index = 0; index < Palette::size; ++index) {
            const auto entry = static_cast<std::uint8_t>(index);
            const Colour aim = Colour::fromUnit(shading.palette[entry].unit() * warmth * (1 - darkness));
            table_[level][index] = level == 0 || entry == Palette::transparent ? entry : shading.palette.nearest(aim);
            table_[level][index + bright] = entry;
        }
    }
}

} // namespace diorama
