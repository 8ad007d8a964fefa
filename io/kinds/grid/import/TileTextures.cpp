#include "io/kinds/grid/import/TileTextures.h"

#include "engine/core/Text.h"
#include "io/formats/image/PngWriter.h"
#include "io/import/NameWords.h"
#include "io/import/image/QtImages.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// Past this many, a tile just hides what is under it: every pair is a file.
constexpr std::size_t mostBlends = 512;

/// The mean of what is visible, and in the fourth channel how much is.
glm::vec4 meanOf(const Image& picture) {
    glm::vec4 sum(0);
    for (const Colour pixel : picture.pixels) {
        sum += glm::vec4(glm::vec3(pixel.unit()), 1) * pixel.unit().a;
    }
    return {glm::vec3(sum) / std::max(sum.a, 1e-6F), sum.a / static_cast<float>(picture.pixels.size())};
}

/// Nothing lies behind a wall or a floor, so holes get a darker shade of the rest.
Image opaque(Image picture) {
    const Colour filling = Colour::fromUnit({glm::vec3(meanOf(picture)) * 0.6F, 1});
    for (Colour& pixel : picture.pixels) {
        pixel = pixel.a == 0 ? filling : Colour{pixel.r, pixel.g, pixel.b};
    }
    return picture;
}

} // namespace

CellValue TileTextures::add(std::string stem, Image picture) {
    if (textures_.size() + 1 == unnumbered) {
        return 1;
    }
    const auto isClear = [](Colour pixel) { return pixel.a < 255; };
    const bool seeThrough = std::any_of(picture.pixels.begin(), picture.pixels.end(), isClear);
    textures_.push_back({std::move(stem), std::move(picture), seeThrough});
    return static_cast<CellValue>(textures_.size());
}

CellValue TileTextures::of(TileRef tile) {
    const auto [entry, isNew] = ofTiles_.try_emplace(tile);
    if (!isNew) {
        return entry->second;
    }
    Result<Image> picture = pictures_.find(tile);
    if (!picture && !reported_.contains(picture.error().file)) {
        reported_.insert(picture.error().file);
        plan_.warnings.push_back(
            Message::tr("%1: %2; a placeholder is used").arg(picture.error().file).arg(picture.error().cause));
    }
    const std::string tileset = safeAssetName(map_.tilesets[tile.tileset].name);
    const Tileset::Tile& own = map_.tile(tile);
    const bool hasOwnFile = !own.sheet.file.empty() && own.corner == glm::ivec2(0);
    std::string name =
        hasOwnFile ? safeAssetName(toUtf8(own.sheet.file.stem())) : tileset + "-" + std::to_string(tile.id);
    name += std::array{"", "-d", "-v", "-vd", "-h", "-hd", "-hv", "-hvd"}[tile.flips];
    return entry->second = add("textures/" + tileset + "/" + name, picture ? std::move(*picture) : placeholderImage());
}

CellValue TileTextures::over(CellValue upper, CellValue lower) {
    if (lower == 0 || lower == upper || !textures_[upper - 1].seeThrough) {
        return upper;
    }
    if (const auto known = ofPairs_.find({upper, lower}); known != ofPairs_.end() || ofPairs_.size() == mostBlends) {
        return known == ofPairs_.end() ? upper : known->second;
    }
    const Texture& top = textures_[upper - 1];
    Image blend = resized(opaque(textures_[lower - 1].picture), top.picture.width, top.picture.height);
    for (std::size_t at = 0; at < blend.pixels.size(); ++at) {
        const glm::vec4 paint = top.picture.pixels[at].unit();
        blend.pixels[at] =
            Colour::fromUnit({glm::mix(glm::vec3(blend.pixels[at].unit()), glm::vec3(paint), paint.a), 1});
    }
    return ofPairs_[{upper, lower}] = add(top.stem + "-on-" + std::to_string(lower), std::move(blend));
}

CellValue TileTextures::fromProject(std::string_view hints) {
    for (const auto& assets : {plan_.assets(), plan_.withStock()}) {
        for (const std::string& path : assets->list("textures")) {
            const bool fits =
                path == "textures/" + std::string(baseName(path)) + ".png" && mentions(wordsOfName(path), hints);
            if (const Asset<Image> picture = fits ? assets->image(path) : nullptr; picture && *picture) {
                const CellValue number = add({}, **picture);
                textures_[number - 1].path = path;
                return number;
            }
        }
    }
    return add("textures/placeholder", placeholderImage());
}

float TileTextures::brightnessOf(TileRef tile) {
    const glm::vec4 mean = meanOf(textures_[of(tile) - 1].picture);
    const float level = glm::dot(glm::vec3(mean), {0.299F, 0.587F, 0.114F});
    // A see-through tile is either shade laid over a bright map, or light laid over a dark one.
    return glm::mix(level < 0.5F ? 1.0F : 0.0F, level, mean.a);
}

const std::string& TileTextures::pathOf(CellValue number) {
    Texture& texture = textures_[number - 1];
    if (texture.path.empty()) {
        texture.path = plan_.add(texture.stem, ".png", encodeCompactPng(opaque(texture.picture)));
    }
    return texture.path;
}

std::map<std::string, Image, std::less<>> TileTextures::used() const {
    std::map<std::string, Image, std::less<>> pictures;
    for (const Texture& texture : textures_) {
        if (!texture.path.empty() && !texture.stem.empty()) {
            pictures[texture.path] = opaque(texture.picture);
        }
    }
    return pictures;
}

} // namespace diorama
