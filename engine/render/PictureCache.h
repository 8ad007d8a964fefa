#pragma once

#include "engine/render/Texture.h"

#include <map>
#include <memory>

namespace diorama {

/// The textures of the pictures that menus and status bars show.
class PictureCache {
public:
    /// It lasts until the next `prune`, at least.
    const Texture& textureOf(const std::shared_ptr<const Image>& picture);
    /// Frees those whose picture nobody else has any more.
    void prune();

private:
    std::map<std::shared_ptr<const Image>, Texture> textures_;
};

} // namespace diorama
