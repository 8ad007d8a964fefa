#pragma once

#include "engine/kinds/grid/view/light/Lighting.h"
#include "engine/kinds/grid/view/light/Sunlight.h"
#include "engine/kinds/grid/view/light/TintedColormaps.h"

namespace diorama::grid {

/// The light on a small square of the ground.
struct Luxel {
    /// See `TintedColormaps`.
    std::uint16_t shade = brightestLight;
    /// An index of `Dips`: the wave times 32, plus how many levels waver.
    std::uint8_t wave = 0;
    /// The darkness that it would have in shadow.
    std::uint8_t shadowed = brightestLight;

    int shadeInShadow() const { return shade / TintedColormaps::darknesses * TintedColormaps::darknesses + shadowed; }
};

/// By how many shades each `Luxel::wave` is darker at one moment.
using Dips = std::array<std::uint8_t, 256>;

/// `flicker` is the dip of cells that flicker.
Dips dipsAt(int tick, int flicker);

/// The light over the `RenderCells`: a luxel a cell, or with soft light, many.
class LightMap {
public:
    /// Does only the work that has become necessary.
    void update(const World& world, const RenderCells& cells, TintedColormaps& colormaps);

    bool isSoft() const { return isSoft_; }
    bool wavers() const { return wavers_; }
    /// A cell has 2 to this power luxels a side.
    int detail() const { return detail_; }
    const Bitmap<Luxel>& luxels() const { return luxels_; }
    /// The point is from the corner of the cells, and among them.
    const Luxel& at(glm::vec2 point) const {
        const glm::ivec2 place = point * static_cast<float>(1 << detail_);
        return luxels_.at(place.x, place.y);
    }
    const Sunlight& sun() const { return sun_; }
    /// Of what lies above walls and roofs, which nobody can paint: the commonest under the sky.
    const Luxel& aloft() const { return aloft_; }

private:
    struct Corner {
        /// Darkness, the two parts of the chroma, and how many levels waver.
        glm::vec4 light{brightestLight, 0, 0, 0};
        int wave = 0;

        bool operator==(const Corner&) const = default;
    };

    Corner cornerOf(const RenderCells::Shape& shape, const CellLight& light) const;
    Luxel luxelOf(glm::vec4 light, int wave, int sun, TintedColormaps& colormaps) const;
    void findSun(const RenderCells& cells);
    void findAloft(const World& world, const RenderCells& cells, TintedColormaps& colormaps);
    void blend(const RenderCells& cells, const Bitmap<Corner>& middles, TintedColormaps& colormaps);
    void blendCell(glm::ivec2 place, TintedColormaps& colormaps);

    bool isSoft_ = false;
    bool wavers_ = false;
    int detail_ = 0;
    Bitmap<Luxel> luxels_;
    Luxel aloft_;
    Sunlight sun_;
    /// By luxel, the levels that the sun adds.
    Bitmap<std::uint8_t> sunlight_;
    /// Empty if the luxels have yet to be blended.
    Bitmap<Corner> corners_;
    /// What it was last made from.
    std::uint64_t cellsRevision_ = 0;
    std::uint64_t lampsHash_ = 0;
};

} // namespace diorama::grid
