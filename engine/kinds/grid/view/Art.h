#pragma once

#include "engine/core/Colormap.h"
#include "engine/kinds/grid/view/Shatter.h"
#include "engine/kinds/grid/view/SpriteSheet.h"

#include <unordered_map>

namespace diorama::grid {

/// Column after column.
using TileTexture = std::array<Texel, std::size_t{textureSide} * textureSide>;

/// A texture in every shade, one after another, so that a pixel of wall or floor costs a single look-up.
using ShadedTexture = std::array<std::uint8_t, std::tuple_size_v<TileTexture> * Colormap::shades>;

/// Which frame of a sprite to show.
struct Pose {
    enum class Timing : std::uint8_t {
        Looped,  ///< `time` is in seconds.
        Once,    ///< The same, and there is no frame after the last.
        Fraction ///< `time` runs from 0 to 1 over the animation, and then its last frame stays.
    };

    std::string_view animation = "idle";
    double time = 0;
    Timing timing = Timing::Looped;
    /// How far it has turned from facing the viewer, in turns counter-clockwise from above.
    float turn = 0;
};

/// A project's pictures, fitted to its palette as they are first needed. What is missing shows as a chequer.
class Art {
public:
    explicit Art(Assets& assets);

    /// Starts afresh, and returns true, if the assets have changed. That frees all that was handed out.
    bool refresh();
    std::uint64_t revision() const { return revision_; }
    Assets& assets() const { return assets_; }
    const Shading& shading() const { return *shading_; }
    const Colormap& colormap() const { return colormap_; }
    std::uint8_t entry(Colour colour);

    /// An empty path gives bare ground.
    const TileTexture& tileTexture(std::string_view path);
    const ShadedTexture& shaded(std::string_view path);
    const IndexedImage& sky(std::string_view path);
    /// Null if there is nothing to show.
    const SpriteFrame* spriteFrame(std::string_view path, const Pose& pose);
    /// A sprite's first idle frame, from the front, in pieces.
    const std::vector<Piece>& pieces(std::string_view path);
    /// The frame with this top left corner, for a caller that keeps its own.
    SpriteFrame cut(const SpriteSheet& sheet, glm::ivec2 corner);

private:
    struct Sprite {
        SpriteSheet sheet;
        std::map<int, SpriteFrame> frames;
    };

    Texel texel(Colour colour, glm::ivec2 place, bool bright);
    /// The image at another size, with no clear pixels.
    Bitmap<Texel> fitted(const MaskedImage& source, glm::ivec2 size);

    Assets& assets_;
    std::uint64_t revision_;
    std::shared_ptr<const Shading> shading_;
    Colormap colormap_;
    std::unordered_map<std::uint32_t, std::uint8_t> entries_;
    std::map<std::string, TileTexture, std::less<>> tileTextures_;
    std::map<std::string, ShadedTexture, std::less<>> shaded_;
    std::map<std::string, IndexedImage, std::less<>> skies_;
    std::map<std::string, Sprite, std::less<>> sprites_;
    std::map<std::string, std::vector<Piece>, std::less<>> pieces_;
};

} // namespace diorama::grid
