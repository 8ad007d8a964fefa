#include "engine/kinds/grid/view/light/TintedColormaps.h"

#include <algorithm>

namespace diorama::grid {

TintedColormaps::TintedColormaps(const Shading& shading, const Colormap& plain)
    : shading_(shading), plain_(plain), rows_(new std::uint8_t[mostRows * rowSize]) {
    tintNumbers_.fill(-1);
    addTint(glm::ivec2(chromaSteps));
    forgetRows();
}

glm::vec2 TintedColormaps::chromaOf(glm::vec3 colour) {
    return glm::vec2(colour.r - colour.g, colour.b - colour.g) / std::max({colour.r, colour.g, colour.b, 1e-6F});
}

int TintedColormaps::addTint(glm::ivec2 place) {
    const glm::vec3 differences = glm::vec3(place.x - chromaSteps, 0, place.y - chromaSteps) / float{chromaSteps};
    const auto number = static_cast<std::int16_t>(tints_.size());
    tintNumbers_[place.x * chromaSide + place.y] = number;
    tints_.push_back(glm::max(differences + 1.0F - std::max({differences.r, 0.0F, differences.b}), 0.0F));
    if (tints_.size() * darknesses > stride_) {
        stride_ *= 2;
        forgetRows();
    }
    return number;
}

void TintedColormaps::forgetRows() {
    numbers_.assign((mostFog - leastFog + 1) * stride_, 0);
    // Row 0 stands for none, and the next is what serves when there is no room for more.
    std::copy_n(plain_.shade(Colormap::shades / 2), rowSize, &rows_[rowSize]);
    rowCount_ = 2;
}

void TintedColormaps::begin(Colour fog) {
    if (fog != fog_ || rowCount_ > mostRows * 3 / 4) {
        fog_ = fog;
        forgetRows();
    }
}

std::uint16_t TintedColormaps::make(unsigned shade, int fog) {
    const unsigned tint = shade / darknesses;
    const bool fogDarkens = fog <= 0 || fog_ == Colour::rgb(0);
    // Many shades and fogs look alike, and share the row of the plainest of them.
    const int darkness =
        std::clamp(static_cast<int>(shade % darknesses) + (fogDarkens ? fog : 0), 0, Colormap::shades - 1);
    const int haze = fogDarkens ? 0 : fog;
    std::uint16_t& shared = numbers_[(haze - leastFog) * stride_ + tint * darknesses + darkness];
    if (shared == 0 && rowCount_ == mostRows) {
        return 1;
    }
    if (shared == 0) {
        shared = static_cast<std::uint16_t>(rowCount_++);
        std::uint8_t* const row = &rows_[shared * rowSize];
        std::copy_n(plain_.shade(darkness), rowSize, row);
        if (tint != 0 || haze != 0) {
            fill(row, tints_[tint], darkness, haze);
        }
    }
    numbers_[(fog - leastFog) * stride_ + shade] = shared;
    return shared;
}

// Blue light on yellow stone would be grey if the two were only multiplied, so part of each colour is taken as grey.
void TintedColormaps::fill(std::uint8_t* row, glm::vec3 tint, int darkness, int fog) {
    constexpr glm::vec3 luma(0.3F, 0.55F, 0.15F);
    const float strength = 1 - std::min({tint.r, tint.g, tint.b});
    const glm::vec3 shade = Colormap::shadeFactor(shading_.hueShift * (1 - strength), darkness);
    const glm::vec3 light = shade * tint / std::sqrt(glm::dot(tint, luma));
    const float haze = static_cast<float>(fog) / mostFog;
    const glm::vec3 fogColour = fog_.unit();
    for (int entry = Palette::black; entry < Palette::size; ++entry) {
        const Colour given = shading_.palette[static_cast<std::uint8_t>(entry)];
        const glm::vec3 own = glm::vec3(given.r, given.g, given.b) / 255.0F;
        const glm::vec3 lit = glm::mix(own, glm::vec3(glm::dot(own, luma)), std::min(0.8F, 1.1F * strength)) * light;
        row[entry] = nearest(glm::mix(lit, fogColour, haze));
    }
}

std::uint8_t TintedColormaps::nearest(glm::vec3 colour) {
    constexpr int levels = 64;
    nearest_.resize(std::size_t{levels} * levels * levels);
    const glm::ivec3 place = glm::clamp(colour, 0.0F, 1.0F) * float{levels - 1} + 0.5F;
    std::uint8_t& known = nearest_[(place.r * levels + place.g) * levels + place.b];
    if (known == 0) {
        known = shading_.palette.nearest(Colour::fromUnit({glm::vec3(place) / float{levels - 1}, 1}));
    }
    return known;
}

} // namespace diorama::grid
