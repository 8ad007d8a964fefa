#pragma once

#include "engine/core/RecipeReader.h"
#include "engine/make/TilingNoise.h"

#include <map>
#include <optional>

namespace diorama {

/// The outline and profile of one layer of a texture: a shape, repeated over the cells of an area.
class TexturePattern {
public:
    /// What a pattern has at one pixel.
    struct Sample {
        float profile = 1;   ///< From 0 at the foot of the bevel to 1 on top.
        float down = 0;      ///< From 0 at the shape's top edge to 1 at its bottom.
        TilingNoise shape{}; ///< The same for all pixels of one shape.
        std::optional<Colour> ink = {};
    };

    /// As recipes spell them.
    static const std::vector<std::string_view>& names();

    TexturePattern(const RecipeReader& layer, glm::ivec2 textureSize, TilingNoise noise);

    std::optional<Sample> at(glm::ivec2 pixel) const;

private:
    enum class Type : std::uint8_t { Blocks, Discs, Diamonds, Pipes, Stones, Cracks, Clouds, Waves, Hills, Picture };
    using Picture = std::vector<std::string>;

    /// The place of one shape, in pixels from the area's corner.
    struct Cell {
        glm::vec2 low;
        glm::vec2 size;
        glm::ivec2 index;
    };

    void readPictures(const RecipeReader& layer);
    Cell cellAt(glm::vec2 point) const;
    std::optional<Sample> shapeAt(glm::vec2 point) const;
    std::optional<Sample> pictureAt(const Cell& cell, glm::vec2 point, Sample sample) const;
    std::optional<Sample> stoneAt(glm::vec2 point) const;
    std::optional<Sample> fieldAt(glm::vec2 point) const;
    /// `depth` is how far inside the outline a pixel lies.
    std::optional<Sample> bevelled(float depth, glm::vec2 point, Sample sample) const;

    Type type_;
    glm::ivec2 textureSize_;
    TilingNoise noise_;
    glm::ivec2 corner_;
    glm::vec2 area_;
    glm::ivec2 count_;
    glm::vec2 size_;
    glm::vec2 gap_;
    float stagger_;
    float jitter_;
    float amount_;
    float bevel_;
    float round_;
    float border_;
    float chips_;
    bool mirror_;
    std::vector<Picture> pictures_;
    std::map<char, Colour> inks_;
};

} // namespace diorama
