#include "engine/render/PictureCache.h"

namespace diorama {

const Texture& PictureCache::textureOf(const std::shared_ptr<const Image>& picture) {
    // A picture this small is pixel art, and is shown enlarged.
    constexpr int widestPixelArt = 480;
    const bool isPixelArt = std::max(picture->width, picture->height) <= widestPixelArt;
    return textures_.try_emplace(picture, *picture, isPixelArt ? Texture::Filter::Nearest : Texture::Filter::Mipmaps)
        .first->second;
}

void PictureCache::prune() {
    for (auto entry = textures_.begin(); entry != textures_.end();) {
        entry = entry->first.use_count() == 1 ? textures_.erase(entry) : std::next(entry);
    }
}

} // namespace diorama
