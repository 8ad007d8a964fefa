#pragma once

#include "engine/menus/MenuStyle.h"
#include "engine/menus/ScreenMetrics.h"

namespace diorama {

class Sketch;
class Texture;

/// Shapes, pictures and text in a game's style, in the menus' dots from the corner of the safe area.
/// Nothing reaches the frame before `finish`.
class MenuCanvas {
public:
    MenuCanvas();
    ~MenuCanvas();

    void begin(const Frame& frame, const MenuStyle& style);
    void finish();
    /// For a script that runs from right to left: until the next call or `begin`, left and right change places. Letters
    /// and pictures are not flipped.
    void setMirrored(bool mirrored) { isMirrored_ = mirrored; }
    bool isMirrored() const { return isMirrored_; }

    const Frame& frame() const { return frame_; }
    const MenuStyle& style() const { return style_; }
    const Typeface& typeface() const { return *style_.typeface; }
    const ScreenMetrics& screen() const { return screen_; }
    /// The whole frame, what is not safe included.
    ScreenBox whole() const;
    /// For text that is chosen, and for text that cannot be.
    Colour bright() const;
    Colour faint() const { return mixed(style_.text, style_.panel, 0.52F); }
    Sketch& sketch();
    const Texture& textureOf(const std::shared_ptr<const Image>& picture);

    void fill(const ScreenBox& box, Colour colour);
    /// Opaque at the left, and clear at the right; or with `mirrored`, the other way round.
    void fade(const ScreenBox& box, Colour colour, bool mirrored = false);
    void triangle(glm::vec2 centre, glm::vec2 direction, Colour colour);
    /// Keeps its shape, and is cut to fill the box.
    void picture(const std::shared_ptr<const Image>& image, const ScreenBox& box);
    void panel(const ScreenBox& box);
    void write(std::string_view text, glm::vec2 at, Colour colour, float anchor = 0);
    /// Large letters with a rim, depth and a lit top edge, which read over any picture.
    void emboss(std::string_view text, glm::vec2 at, float scale, float anchor, float opacity = 1);

private:
    /// Out of this header, since the window includes it beside the system's own header of GL.
    struct GlObjects;

    /// Of the corner of something that is `width` dots wide.
    glm::vec2 pixelOf(glm::vec2 corner, float width) const;
    void place(const Texture& texture, const ScreenBox& box, glm::vec4 part, Colour tint = Colour::rgb(0xFFFFFF));

    Frame frame_;
    MenuStyle style_;
    ScreenMetrics screen_{frame_};
    bool isMirrored_ = false;
    std::unique_ptr<GlObjects> gl_;
};

} // namespace diorama
