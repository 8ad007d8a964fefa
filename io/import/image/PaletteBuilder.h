#pragma once

#include "engine/core/Assets.h"
#include "io/formats/image/PaletteWriter.h"
#include "io/import/image/ColourReduction.h"

namespace diorama {

/// Makes a game's palette from its pictures, with the darker shades that they need in shadow.
class PaletteBuilder {
public:
    void add(const Image& picture, float weight);
    /// The textures and sprites that the raycaster can draw. Together they weigh 1.
    void addProject(Assets& assets);
    /// In ramps from light to dark, with room left for the reserved entries.
    std::vector<Colour> build() const;

private:
    ColourReduction reduction_;
};

} // namespace diorama
