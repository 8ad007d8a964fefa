#pragma once

#include "engine/kinds/grid/view/Texels.h"
#include "engine/kinds/grid/view/TextureSource.h"

#include <array>

namespace diorama::grid {

/// Column after column.
using TileTexture = std::array<Texel, std::size_t{textureSide} * textureSide>;

/// A texture as it is at one moment.
struct TextureMoment {
    const Texel* texels = nullptr;
    /// To be added to a texel's column and row; each is from 0 to `textureSide` - 1.
    glm::ivec2 shift{};
};

/// The frames of a texture, most often one.
class MovingTexture {
public:
    /// `frames` has at least one.
    MovingTexture(std::vector<TileTexture> frames, const TextureMotion& motion);

    const TileTexture& first() const { return frames_.front(); }
    bool moves() const { return frames_.size() > 1 || motion_.scroll != glm::dvec2(0); }
    TextureMoment at(double seconds) const;

private:
    std::vector<TileTexture> frames_;
    TextureMotion motion_;
};

} // namespace diorama::grid
