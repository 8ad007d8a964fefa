#pragma once

#include "engine/core/Palette.h"
#include "engine/render/GpuMesh.h"
#include "engine/render/Shader.h"
#include "engine/render/Texture.h"

namespace diorama::grid {

/// A picture in true colour, washed toward `tint` by that colour's alpha.
void expand(const IndexedImage& picture, const Palette& palette, Colour tint, Image& result);

/// Shows a picture that the processor drew, with square, sharp pixels at any scale.
class Screen {
public:
    void upload(const Image& picture) { texture_.upload(picture); }
    /// Only some rows of a picture of the same size as the last.
    void uploadRows(const Image& picture, int first, int count);
    /// Fills a rectangle of the frame, measured from its top left corner.
    void draw(const Frame& frame, glm::ivec2 corner, glm::ivec2 size);

private:
    Texture texture_{Texture::Filter::Linear};
    Shader shader_{"screen.vert", "pixels.frag"};
    ScreenPass pass_;
};

} // namespace diorama::grid
