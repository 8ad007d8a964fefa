#include "io/import/image/PaletteBuilder.h"

#include "io/kinds/AssetTypes.h"

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// Greys first, then each of twelve hues; within each, from light to dark.
std::pair<int, float> placeInRamps(Colour colour) {
    constexpr float grey = 0.06F;
    const glm::vec3 oklab = toOklab(colour);
    const float turn = std::atan2(-oklab.z, -oklab.y) / glm::two_pi<float>() + 0.5F;
    const bool isGrey = glm::length(glm::vec2(oklab.y, oklab.z)) <= grey * oklab.x;
    return {isGrey ? -1 : static_cast<int>(turn * 12), -oklab.x};
}

} // namespace

void PaletteBuilder::add(const Image& picture, float weight) {
    constexpr std::size_t mostSamples = 4096;
    const std::size_t step = (picture.pixels.size() / mostSamples) | 1;
    const float each = weight * static_cast<float>(step) / static_cast<float>(picture.pixels.size());
    for (std::size_t at = 0; at < picture.pixels.size(); at += step) {
        if (const Colour pixel = picture.pixels[at]; pixel.a >= 128) {
            for (const float light : {1.0F, 0.7F, 0.45F, 0.2F}) {
                reduction_.add(Colour::fromUnit(pixel.unit() * light), each * light);
            }
        }
    }
}

void PaletteBuilder::addProject(Assets& assets) {
    std::vector<std::string> paths = assets.list("textures");
    const std::vector<std::string> sprites = assets.list("sprites");
    paths.insert(paths.end(), sprites.begin(), sprites.end());
    std::erase_if(paths, [](const std::string& path) {
        const AssetType* type = assetTypeOf(path);
        return type == nullptr || !type->usesPalette || path.ends_with(brightMaskEnding);
    });
    for (const std::string& path : paths) {
        if (const Asset<Image> picture = assets.image(path)) {
            add(**picture, 1 / static_cast<float>(paths.size()));
        }
    }
}

std::vector<Colour> PaletteBuilder::build() const {
    std::vector<Colour> colours = reduction_.reducedTo(Palette::size - Palette::white - 1);
    std::stable_sort(colours.begin(), colours.end(),
                     [](Colour a, Colour b) { return placeInRamps(a) < placeInRamps(b); });
    return colours;
}

} // namespace diorama
