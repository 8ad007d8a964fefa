#pragma once

#include "engine/render/GpuMesh.h"
#include "engine/render/Shader.h"
#include "engine/render/Texture.h"

namespace diorama {

/// Flat shapes, pictures and text over a frame, in pixels from its top left corner: overlays, status bars and menus.
class Sketch {
public:
    Sketch();

    void rectangle(glm::vec2 corner, glm::vec2 size, Colour colour);
    /// Convex.
    void polygon(std::span<const glm::vec2> corners, Colour colour);
    void line(glm::vec2 from, glm::vec2 to, float width, Colour colour);
    void arrow(glm::vec2 from, glm::vec2 to, float width, Colour colour);
    void disc(glm::vec2 centre, float radius, Colour colour);
    void ring(glm::vec2 centre, float radius, float width, Colour colour);
    /// The texture must live until `draw`. `part` is left, top, right and bottom; for a render target, (0, 1, 1, 0).
    void picture(const Texture& texture, glm::vec2 corner, glm::vec2 size, glm::vec4 part = {0, 0, 1, 1},
                 Colour tint = Colour::rgb(0xFFFFFF));
    /// One line in the game's font, with `scale` pixels to a dot and a drop shadow.
    /// `anchor` is the part of the line that lies at `at`: 0 its left end, 0.5 its middle, 1 its right end.
    void text(std::string_view line, glm::vec2 at, float scale, Colour colour, float anchor = 0);

    /// Draws what was added, in order, and forgets it.
    void draw(const Frame& frame);

private:
    struct Corner {
        glm::vec2 position;
        glm::vec2 uv;
        Colour colour;
    };
    struct Batch {
        const Texture* texture = nullptr;
        std::vector<Corner> corners;
        std::vector<std::uint32_t> indices;
    };

    /// The batch for `texture`, with the triangles of a fan over the next `count` corners.
    Batch& startFan(const Texture* texture, std::size_t count);

    Shader shader_{"sketch.vert", "sketch.frag"};
    Texture font_{Texture::Filter::Nearest};
    std::map<char32_t, int> glyphColumns_;
    GpuMesh mesh_;
    std::vector<Batch> batches_;
};

} // namespace diorama
