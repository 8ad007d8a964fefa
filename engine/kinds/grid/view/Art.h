#pragma once

#include "engine/core/Colormap.h"
#include "engine/kinds/grid/view/MovingTexture.h"
#include "engine/kinds/grid/view/Shatter.h"
#include "engine/kinds/grid/view/SpriteSheet.h"
#include "engine/kinds/grid/view/light/TintedColormaps.h"

namespace diorama::grid {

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

    /// Starts afresh if the assets have changed. That frees all that was handed out.
    void refresh();
    std::uint64_t revision() const { return revision_; }
    Assets& assets() const { return assets_; }
    const Shading& shading() const { return *shading_; }
    const Colormap& colormap() const { return colormap_; }
    TintedColormaps& colormaps() { return *colormaps_; }
    std::uint8_t entry(Colour colour);

    /// An empty path gives bare ground. Only one that `isSeenThrough` has clear texels.
    const MovingTexture& texture(std::string_view path, bool isSeenThrough = false);
    const TileTexture& tileTexture(std::string_view path) { return texture(path).first(); }
    const IndexedImage& sky(std::string_view path);
    /// Null if there is nothing to show.
    const SpriteFrame* spriteFrame(std::string_view path, const Pose& pose);
    /// In cells.
    float halfWidthOf(std::string_view path) {
        return static_cast<float>(spriteOf(path).sheet.frameSize.x) / 2 / textureSide;
    }
    /// A sprite's first idle frame, from the front, in pieces.
    const std::vector<Piece>& pieces(std::string_view path);
    /// The frame with this top left corner, for a caller that keeps its own.
    SpriteFrame cut(const SpriteSheet& sheet, glm::ivec2 corner);

private:
    struct Sprite {
        SpriteSheet sheet;
        std::map<int, SpriteFrame> frames;
    };

    Sprite& spriteOf(std::string_view path);
    Texel texel(Colour colour, glm::ivec2 place, bool bright);
    /// The image at another size. Unless it `keepsClear`, what is clear turns black.
    Bitmap<Texel> fitted(const MaskedImage& source, glm::ivec2 size, bool keepsClear = false);

    Assets& assets_;
    std::uint64_t revision_;
    std::shared_ptr<const Shading> shading_;
    Colormap colormap_;
    std::optional<TintedColormaps> colormaps_;
    static constexpr int entryBits = 16;
    /// By a hash of the colour: the latest such colour, and then its entry in the low byte.
    std::vector<std::uint32_t> entries_ = std::vector<std::uint32_t>(1 << entryBits);
    /// The solid ones, and those that are seen through.
    std::array<std::map<std::string, MovingTexture, std::less<>>, 2> textures_;
    std::map<std::string, IndexedImage, std::less<>> skies_;
    std::map<std::string, Sprite, std::less<>> sprites_;
    std::map<std::string, std::vector<Piece>, std::less<>> pieces_;
};

} // namespace diorama::grid
