#pragma once

#include "engine/kinds/grid/view/SpriteSheet.h"
#include "engine/world/Schema.h"

namespace diorama::grid {

/// NAME.motion.json says how NAME.png moves on walls and floors.
constexpr std::string_view motionEnding = ".motion.json";

struct TextureMotion {
    static constexpr int formatVersion = 1;

    /// The picture is so many frames, one under another.
    int frames = 1;
    double fps = 8;
    /// Texels a second.
    glm::dvec2 scroll{};
    /// How many texels it sways each way.
    int ripple = 0;

    /// The keys of the file.
    static std::vector<PropertySpec> specs();
    static std::string pathFor(std::string_view texture);
};

/// A texture's picture, with the files that lie beside it.
struct TextureSource {
    MaskedImage picture;
    TextureMotion motion = {};

    static Result<TextureSource> load(Assets& assets, std::string_view path);
    /// Whether much of it is clear, so that it is meant to be seen through.
    bool hasGaps() const;
};

} // namespace diorama::grid
