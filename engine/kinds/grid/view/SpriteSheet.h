#pragma once

#include "engine/core/Assets.h"

#include <glm/vec2.hpp>

#include <map>

namespace diorama::grid {

/// An image with its mask, in which what is not black stays bright in the dark.
struct MaskedImage {
    std::shared_ptr<const Image> image;
    /// Null if there is no NAME.bright.png.
    std::shared_ptr<const Image> bright;

    static Result<MaskedImage> load(Assets& assets, std::string_view path);
    static bool isMask(std::string_view path);
    bool isBrightAt(int x, int y) const;
};

/// A NAME.sprite.json, or a plain image as a sprite of one frame. A row is a frame and a column a facing.
struct SpriteSheet {
    struct Animation {
        int first = 0;
        int count = 1;
        double fps = 8;
    };

    MaskedImage source;
    glm::ivec2 frameSize{};
    int facings = 1;
    std::map<std::string, Animation, std::less<>> animations;

    static Result<SpriteSheet> load(Assets& assets, std::string_view path);
    /// An animation that it lacks is its idle one, or its first frame.
    Animation animation(std::string_view name) const;
    /// The first idle frame from the front, cut down to what is not clear.
    Image portrait() const;
};

} // namespace diorama::grid
