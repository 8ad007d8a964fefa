#include "engine/core/Palette.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cstring>
#include <limits>
#include <vector>

namespace diorama {
namespace {

constexpr std::size_t reserved = 3;

struct Swatch {
    Colour colour;
    glm::vec3 oklab;
};

Swatch swatchOf(Colour colour) {
    colour.a = 255;
    return {colour, toOklab(colour)};
}

/// The distance from `swatch` to the nearest other opaque entry.
float loneliness(const std::vector<Swatch>& entries, const Swatch& swatch) {
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t index = Palette::black; index < entries.size(); ++index) {
        if (&entries[index] != &swatch) {
            nearest = std::min(nearest, glm::distance(entries[index].oklab, swatch.oklab));
        }
    }
    return nearest;
}

void dropMostRedundant(std::vector<Swatch>& entries) {
    std::vector<float> distances;
    for (std::size_t index = reserved; index < entries.size(); ++index) {
        distances.push_back(loneliness(entries, entries[index]));
    }
    const auto closest = std::min_element(distances.begin(), distances.end()) - distances.begin();
    entries.erase(entries.begin() + reserved + closest);
}

/// Adds, one by one, the darker shade that the entries so far serve worst.
void fillWithShades(std::vector<Swatch>& entries) {
    const std::size_t given = entries.size() - Palette::white;
    const std::size_t steps = std::max<std::size_t>(8, std::size_t{2} * Palette::size / given);
    std::vector<Swatch> shades;
    std::vector<float> distances;
    for (std::size_t index = Palette::white; index < entries.size(); ++index) {
        for (std::size_t step = 1; step < steps; ++step) {
            const float brightness = static_cast<float>(step) / static_cast<float>(steps);
            shades.push_back(swatchOf(Colour::fromUnit(entries[index].colour.unit() * brightness)));
            distances.push_back(loneliness(entries, shades.back()));
        }
    }
    while (entries.size() < Palette::size) {
        entries.push_back(shades[std::max_element(distances.begin(), distances.end()) - distances.begin()]);
        for (std::size_t index = 0; index < shades.size(); ++index) {
            distances[index] = std::min(distances[index], glm::distance(shades[index].oklab, entries.back().oklab));
        }
    }
}

} // namespace

Palette::Palette(std::span<const Colour> colours) {
    std::vector<Swatch> entries{{Colour{0, 0, 0, 0}, {}}, swatchOf(Colour::rgb(0)), swatchOf(Colour::rgb(0xFFFFFF))};
    for (const Colour colour : colours) {
        const Swatch swatch = swatchOf(colour);
        if (loneliness(entries, swatch) > 0) {
            entries.push_back(swatch);
        }
    }
    while (entries.size() > size) {
        dropMostRedundant(entries);
    }
    if (entries.size() < size) {
        fillWithShades(entries);
    }
    for (std::size_t index = 0; index < size; ++index) {
        colours_[index] = entries[index].colour;
        for (int axis = 0; axis < 3; ++axis) {
            oklab_[axis][index] = entries[index].oklab[axis];
        }
    }
}

std::uint8_t Palette::nearest(glm::vec3 oklab) const {
    // Distances are never negative, so their bits order as they do. Whole numbers let the least be found in vectors.
    std::array<std::int32_t, size> distances{};
    for (std::size_t index = 0; index < size; ++index) {
        const float lightness = oklab_[0][index] - oklab.x;
        const float a = oklab_[1][index] - oklab.y;
        const float b = oklab_[2][index] - oklab.z;
        const float distance = lightness * lightness + a * a + b * b;
        std::memcpy(&distances[index], &distance, sizeof distance);
    }
    distances[transparent] = distances[black];
    std::int32_t least = distances[black];
    for (const std::int32_t distance : distances) {
        least = std::min(least, distance);
    }
    return static_cast<std::uint8_t>(std::find(distances.begin() + black, distances.end(), least) - distances.begin());
}

} // namespace diorama
