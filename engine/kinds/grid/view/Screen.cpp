#include "engine/kinds/grid/view/Screen.h"

#include <algorithm>

namespace diorama::grid {

void expand(const IndexedImage& picture, const Palette& palette, Colour tint, Image& result) {
    std::array<Colour, Palette::size> colours = palette.colours();
    for (Colour& colour : colours) {
        colour = Colour::fromUnit({glm::mix(glm::vec3(colour.unit()), glm::vec3(tint.unit()), tint.unit().a), 1});
    }
    result.width = picture.width;
    result.height = picture.height;
    result.pixels.resize(picture.pixels.size());
    std::transform(picture.pixels.begin(), picture.pixels.end(), result.pixels.begin(),
                   [&](std::uint8_t entry) { return colours[entry]; });
}

void Screen::uploadRows(const Image& picture, int first, int count) {
    texture_.bind();
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, picture.width, count, GL_RGBA, GL_UNSIGNED_BYTE, &picture.at(0, first));
}

void Screen::draw(const Frame& frame, glm::ivec2 corner, glm::ivec2 size) {
    frame.bind();
    glViewport(corner.x, frame.size.y - corner.y - size.y, size.x, size.y);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    shader_.use();
    shader_.set("texels", glm::vec2(texture_.size()));
    shader_.set("zoom", glm::vec2(size) / glm::vec2(texture_.size()));
    texture_.bind();
    // At a whole scale no pixel straddles two texels, and a processor samples the nearest much faster.
    const bool isWhole = size % texture_.size() == glm::ivec2(0);
    for (const GLenum filter : {GL_TEXTURE_MAG_FILTER, GL_TEXTURE_MIN_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, filter, isWhole ? GL_NEAREST : GL_LINEAR);
    }
    pass_.draw();
    frame.bind();
}

} // namespace diorama::grid
