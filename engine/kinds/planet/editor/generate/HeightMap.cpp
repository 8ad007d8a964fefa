#include "engine/kinds/planet/editor/generate/HeightMap.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/editor/generate/Landscape.h"

#include <glm/gtc/constants.hpp>

#include <numeric>

namespace diorama::planet {
namespace {

/// In hundredths, so that sums are exact and equal heights stay equal.
int brightnessOf(Colour colour) {
    return 30 * colour.r + 59 * colour.g + 11 * colour.b;
}

int brightnessOf(std::uint16_t grey) {
    return 100 * grey;
}

/// The mean over about the cell around `direction`, so that detail too fine for the planet does not become noise.
template <class Pixel>
float brightnessAround(const Bitmap<Pixel>& picture, glm::vec3 direction, float spacing) {
    constexpr float pi = glm::pi<float>();
    const float latitude = std::asin(std::clamp(direction.y, -1.0F, 1.0F));
    const glm::vec2 size(picture.width, picture.height);
    const glm::vec2 middle(std::atan2(direction.x, direction.z) / (2 * pi) + 0.5F, 0.5F - latitude / pi);
    const glm::vec2 reach(std::min(1.0F, spacing / (2 * pi) / std::max(std::cos(latitude), 1e-3F)), spacing / pi);
    const glm::vec2 pixels = glm::max(reach * size, 1.0F);
    constexpr int side = 6;
    double sum = 0;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const glm::ivec2 at(
                glm::floor(middle * size + pixels * ((glm::vec2(column, row) + 0.5F) / float{side} - 0.5F)));
            sum += brightnessOf(
                picture.at((at.x + picture.width) % picture.width, std::clamp(at.y, 0, picture.height - 1)));
        }
    }
    return static_cast<float>(sum / (100 * side * side));
}

/// Where the values part most clearly into lowlands and highlands (Otsu's method), within a fair share of sea.
float naturalSeaLevel(std::vector<float> values) {
    std::sort(values.begin(), values.end());
    const auto count = static_cast<double>(values.size());
    const double total = std::accumulate(values.begin(), values.end(), 0.0);
    double below = 0;
    double clearest = -1;
    float level = 0;
    for (std::size_t index = 0; index < values.size() * 3 / 4; ++index) {
        below += values[index];
        const auto sea = static_cast<double>(index + 1);
        const double gap = (total - below) / (count - sea) - below / sea;
        if (const double parting = sea * (count - sea) * gap * gap; sea > 0.3 * count && parting > clearest) {
            clearest = parting;
            level = values[index];
        }
    }
    return level;
}

template <class Pixel>
Level fromBrightness(const Bitmap<Pixel>& picture, double white, int frequency, std::optional<double> seaLevel) {
    Level level = emptyPlanet(frequency);
    if (picture.empty()) {
        return level;
    }
    const Planet planet(level);
    std::vector<float> elevations(planet.sphere().cellCount());
    for (Cell cell = 0; cell < planet.sphere().cellCount(); ++cell) {
        elevations[cell] = brightnessAround(picture, planet.sphere().centre(cell), planet.sphere().spacing());
    }
    shapeLand(level, elevations, seaLevel ? static_cast<float>(*seaLevel * white) : naturalSeaLevel(elevations));
    coverLand(level, {});
    return level;
}

} // namespace

Level fromHeightMap(const Image& picture, int frequency, std::optional<double> seaLevel) {
    return fromBrightness(picture, 255, frequency, seaLevel);
}

Level fromHeightMap(const Bitmap<std::uint16_t>& picture, int frequency, std::optional<double> seaLevel) {
    return fromBrightness(picture, 65'535, frequency, seaLevel);
}

} // namespace diorama::planet
