#include "io/kinds/grid/OversizedTextures.h"

#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/PicturesInUse.h"
#include "engine/kinds/grid/view/Resampling.h"
#include "engine/kinds/grid/view/Texels.h"
#include "engine/kinds/grid/view/TextureSource.h"

namespace diorama::grid {
namespace {

Image shrunk(const MaskedImage& source, glm::ivec2 size, bool isMask) {
    Image made(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Footprint footprint(*source.image, size, {x, y});
            if (isMask) {
                made.at(x, y) = Colour::rgb(source.isBrightAt(footprint.low.x, footprint.low.y) ? 0xFFFFFF : 0);
            } else if (const glm::dvec4 mean = footprint.meanIn(*source.image); mean.a > 0) {
                made.at(x, y) = Colour::fromUnit({glm::dvec3(mean) / mean.a, mean.a});
            } else {
                made.at(x, y) = {0, 0, 0, 0};
            }
        }
    }
    return made;
}

} // namespace

std::vector<OversizedPicture> oversizedTextures(const Level& level, Assets& assets) {
    if (level.kind != gridKind().id()) {
        return {};
    }
    std::vector<OversizedPicture> pictures;
    const auto consider = [&](const std::string& path, bool isSky) {
        const Result<TextureSource> source = path.empty() ? fail(Error()) : TextureSource::load(assets, path);
        if (!source) {
            return;
        }
        const MaskedImage& picture = source->picture;
        const glm::ivec2 given(picture.image->width, picture.image->height);
        const glm::ivec2 size =
            isSky ? glm::min(given, largestSky) : glm::ivec2(textureSide, textureSide * source->motion.frames);
        // Shrinking blends colours, so a picture that is only a little too large may pack smaller as it is.
        if (given.x * given.y <= 4 * size.x * size.y) {
            return;
        }
        pictures.push_back(
            {{path}, size, [picture, size](std::size_t file) { return shrunk(picture, size, file > 0); }});
        if (picture.bright) {
            pictures.back().files.push_back(path.substr(0, path.rfind('.')) + brightMaskEnding);
        }
    };
    const PicturesInUse used = picturesInUse(level, assets);
    for (const std::string& path : used.textures) {
        consider(path, false);
    }
    consider(used.sky, true);
    return pictures;
}

} // namespace diorama::grid
