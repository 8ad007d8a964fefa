#pragma once

#include "engine/core/Image.h"
#include "io/files/Files.h"

namespace diorama {

/// What people call a picture of the sky.
constexpr std::string_view skyWords = "sky skies skybox panorama horizon cloud";

/// A picture that is being imported as a texture.
struct TextureSource {
    static constexpr int previewSide = 512;

    Path path;
    /// With the chosen colour made see-through.
    Image image;
    /// The file's bytes if it is a PNG of exactly `image`; otherwise empty.
    std::string_view png;
    /// The frames after the first, if it is animated.
    std::vector<Image> laterFrames = {};
    double framesASecond = 0;
};

} // namespace diorama
