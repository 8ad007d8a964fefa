#pragma once

#include "engine/core/Image.h"

#include <glm/vec4.hpp>

#include <span>
#include <unordered_map>

namespace diorama {

/// Gathers colours with their weights, and finds a few that stand for them all.
class ColourReduction {
public:
    void add(Colour colour, float weight = 1);
    /// Its visible pixels, which weigh alike.
    void add(const Image& image);

    /// At most `count` colours, as near as can be in Oklab. If no more than that were added, they come back exactly.
    std::vector<Colour> reducedTo(std::size_t count) const;

private:
    void pool(Colour colour, float weight);

    /// By colour, until there are too many. From then on they are pooled.
    std::unordered_map<std::uint32_t, float> weights_;
    /// For each colour of six bits a channel: the weighted sum of those that round down to it, and their weight.
    std::vector<glm::dvec4> pools_;
};

/// The place in `colours`, of which there are 1 to 256, nearest in Oklab to each pixel. Alpha is not looked at.
IndexedImage indexedWith(const Image& image, std::span<const Colour> colours, bool dither);

} // namespace diorama
