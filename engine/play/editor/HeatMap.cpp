#include "engine/play/editor/HeatMap.h"

#include <algorithm>

namespace diorama {

Colour heatColour(int visits, int most) {
    // It grows lighter all the way, and so reads without telling hues apart. No part is like water or grass.
    constexpr std::array ramp{Colour::rgb(0x7040D8), Colour::rgb(0xDC50C0), Colour::rgb(0xFFA040),
                              Colour::rgb(0xFFF890)};
    const float share = most > 1 ? static_cast<float>(visits - 1) / static_cast<float>(most - 1) : 0;
    const float along = std::clamp(share, 0.0F, 1.0F) * (ramp.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(along), ramp.size() - 2);
    return mixed(ramp[stop], ramp[stop + 1], along - static_cast<float>(stop));
}

} // namespace diorama
