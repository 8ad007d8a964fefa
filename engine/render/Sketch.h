#pragma once

#include "engine/core/Typeface.h"
#include "engine/render/GpuMesh.h"
#include "engine/render/Shader.h"
#include "engine/render/Texture.h"

#include <optional>

namespace diorama {

/// Flat shapes, pictures and text over a frame, in pixels from its top left corner: overlays, status bars and menus.
class Sketch {
public:
    /// For the text that is added from now until the next call. Call it while nothing waits to be drawn.
    void setTypeface(std::shared_ptr<const Typeface> typeface);
    /// Of one line, in dots.
    float widthOf(std::string_view line) const { return typeface_->width(line); }

    void rectangle(glm::vec2 corner, glm::vec2 size, Colour colour);
    /// Convex.
    void polygon(std::span<const glm::vec2> corners, Colour colour);
    void line(glm::vec2 from, glm::vec2 to, float width, Colour colour);
    void arrow(glm::vec2 from, glm::vec2 to, float width, Colour colour);
    void disc(glm::vec2 centre, float radius, Colour colour);
    /// A level bar with round ends, from the middle of its left one.
    void capsule(glm::vec2 left, float length, float radius, Colour colour);
    void ring(glm::vec2 centre, float radius, float width, Colour colour);
    /// The texture must live until `draw`. `part` is left, top, right and bottom; for a render target, (0, 1, 1, 0).
    void picture(const Texture& texture, glm::vec2 corner, glm::vec2 size, glm::vec4 part = {0, 0, 1, 1},
                 Colour tint = Colour::rgb(0xFFFFFF));
    /// One line in the game's font, with `scale` pixels to a dot and a drop shadow.
    /// `anchor` is the part of the line that lies at `at`: 0 its left end, 0.5 its middle, 1 its right end.
    void text(std::string_view line, glm::vec2 at, float scale, Colour colour, float anchor = 0);

    /// One line with no shadow, which goes from one colour at its top to another at its foot.
    void letters(std::string_view line, glm::vec2 at, float scale, Colour top, Colour foot);

    /// Draws what was added, in order, and forgets it.
    void draw(const Frame& frame);

private:
    struct Corner {
        glm::vec2 position;
        glm::vec2 uv;
        Colour colour;
    };
    struct Batch {
        /// Null for shapes and text, whose `uv` is in the pixels of the typeface's atlas.
        const Texture* texture = nullptr;
        std::vector<Corner> corners;
        std::vector<std::uint32_t> indices;
    };

    /// The batch for `texture`, with the triangles of a fan over the next `count` corners.
    Batch& startFan(const Texture* texture, std::size_t count);

    Shader shader_{"sketch.vert", "sketch.frag"};
    std::shared_ptr<const Typeface> typeface_ = Typeface::builtIn();
    /// The typeface's atlas, with how many glyphs it then had: in the editor, it gains them as they are needed.
    std::optional<Texture> font_;
    std::size_t glyphCount_ = 0;
    GpuMesh mesh_;
    std::vector<Batch> batches_;
};

} // namespace diorama
