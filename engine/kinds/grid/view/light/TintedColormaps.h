#pragma once

#include "engine/core/Colormap.h"

#include <glm/glm.hpp>

#include <memory>
#include <vector>

namespace diorama::grid {

/// A colormap for each colour of light, in each depth of fog. A row is made when it is first needed.
///
/// A shade is a tint's number times `darknesses`, plus a darkness. Darkness and black fog add up, and white light in
/// black fog is the project's own `Colormap`.
class TintedColormaps {
public:
    /// More than there are shades, so that a side's or a flicker's can be added without a test.
    static constexpr int darknesses = 64;
    /// Negative fog is a flash.
    static constexpr int leastFog = -16;
    static constexpr int mostFog = Colormap::shades - 1;

    /// The rows of one depth of fog. It lasts until the next `tintOf` or `begin`.
    struct InFog {
        TintedColormaps* owner;
        const std::uint16_t* numbers;
        const std::uint8_t* rows;
        int fog;

        const std::uint8_t* operator[](unsigned shade) const {
            const std::size_t number = numbers[shade] != 0 ? numbers[shade] : owner->make(shade, fog);
            return rows + number * rowSize;
        }
    };

    /// Both outlive it.
    TintedColormaps(const Shading& shading, const Colormap& plain);

    /// How red and blue differ from green, with the strongest of the three at 1. White is (0, 0).
    static glm::vec2 chromaOf(glm::vec3 colour);
    int tintOf(glm::vec2 chroma) {
        const glm::ivec2 place(chroma * float{chromaSteps} + (chromaSteps + 0.5F));
        const std::int16_t known = tintNumbers_[place.x * chromaSide + place.y];
        return known >= 0 ? known : addTint(place);
    }

    /// Before each picture.
    void begin(Colour fog);
    InFog inFog(int fog) {
        const int kept = std::clamp(fog, leastFog, mostFog);
        return {this, &numbers_[(kept - leastFog) * stride_], rows_.get(), kept};
    }

private:
    static constexpr int chromaSteps = 12;
    static constexpr int chromaSide = 2 * chromaSteps + 1;
    static constexpr std::size_t rowSize = std::size_t{2} * Palette::size;
    static constexpr std::size_t mostRows = 16'384;

    int addTint(glm::ivec2 place);
    void forgetRows();
    std::uint16_t make(unsigned shade, int fog);
    void fill(std::uint8_t* row, glm::vec3 tint, int darkness, int fog);
    std::uint8_t nearest(glm::vec3 colour);

    const Shading& shading_;
    const Colormap& plain_;
    Colour fog_ = Colour::rgb(0);
    std::array<std::int16_t, std::size_t{chromaSide} * chromaSide> tintNumbers_{};
    std::vector<glm::vec3> tints_;
    /// By fog and shade, a row's number; 0 until it is made.
    std::vector<std::uint16_t> numbers_;
    std::size_t stride_ = darknesses;
    /// Never moved, and touched only as far as it is used.
    std::unique_ptr<std::uint8_t[]> rows_;
    std::size_t rowCount_ = 1;
    /// The nearest entry to each colour of six bits a channel; 0 until it is known.
    std::vector<std::uint8_t> nearest_;
};

} // namespace diorama::grid
