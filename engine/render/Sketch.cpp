#include "engine/render/Sketch.h"

#include "engine/core/Font.h"

#include <glm/gtc/constants.hpp>

#include <array>

namespace diorama {
namespace {

constexpr std::size_t circleSides = 20;

std::array<glm::vec2, circleSides> circle(glm::vec2 centre, float radius) {
    std::array<glm::vec2, circleSides> corners{};
    for (std::size_t side = 0; side < circleSides; ++side) {
        const float angle = glm::two_pi<float>() * static_cast<float>(side) / circleSides;
        corners[side] = centre + radius * glm::vec2(std::cos(angle), std::sin(angle));
    }
    return corners;
}

} // namespace

void Sketch::setTypeface(std::shared_ptr<const Typeface> typeface) {
    if (typeface != typeface_) {
        typeface_ = std::move(typeface);
        font_.reset();
    }
}

Sketch::Batch& Sketch::startFan(const Texture* texture, std::size_t count) {
    if (batches_.empty() || batches_.back().texture != texture) {
        batches_.push_back({texture, {}, {}});
    }
    Batch& batch = batches_.back();
    const auto first = static_cast<std::uint32_t>(batch.corners.size());
    for (std::uint32_t corner = 2; corner < count; ++corner) {
        batch.indices.insert(batch.indices.end(), {first, first + corner - 1, first + corner});
    }
    return batch;
}

void Sketch::rectangle(glm::vec2 corner, glm::vec2 size, Colour colour) {
    polygon(std::array{corner, corner + glm::vec2(size.x, 0), corner + size, corner + glm::vec2(0, size.y)}, colour);
}

void Sketch::polygon(std::span<const glm::vec2> corners, Colour colour) {
    Batch& batch = startFan(nullptr, corners.size());
    for (const glm::vec2 corner : corners) {
        batch.corners.push_back({corner, {}, colour});
    }
}

void Sketch::line(glm::vec2 from, glm::vec2 to, float width, Colour colour) {
    if (from != to) {
        const glm::vec2 along = glm::normalize(to - from) * width * 0.5F;
        const glm::vec2 side(-along.y, along.x);
        polygon(std::array{from - along + side, to + along + side, to + along - side, from - along - side}, colour);
    }
}

void Sketch::arrow(glm::vec2 from, glm::vec2 to, float width, Colour colour) {
    if (from != to) {
        const glm::vec2 head = glm::normalize(to - from) * width * 5.0F;
        const glm::vec2 side = glm::vec2(-head.y, head.x) * 0.45F;
        line(from, to - head, width, colour);
        polygon(std::array{to, to - head + side, to - head - side}, colour);
    }
}

void Sketch::disc(glm::vec2 centre, float radius, Colour colour) {
    polygon(circle(centre, radius), colour);
}

void Sketch::capsule(glm::vec2 left, float length, float radius, Colour colour) {
    std::vector<glm::vec2> corners;
    for (std::size_t side = 0; side < circleSides + 2; ++side) {
        const bool isRight = side <= circleSides / 2;
        const float angle = glm::two_pi<float>() * static_cast<float>(isRight ? side : side - 1) / circleSides;
        corners.push_back(left + glm::vec2(isRight ? length : 0, 0) +
                          radius * glm::vec2(std::sin(angle), -std::cos(angle)));
    }
    polygon(corners, colour);
}

void Sketch::ring(glm::vec2 centre, float radius, float width, Colour colour) {
    const auto inner = circle(centre, radius - width / 2);
    const auto outer = circle(centre, radius + width / 2);
    for (std::size_t side = 0; side < circleSides; ++side) {
        const std::size_t next = (side + 1) % circleSides;
        polygon(std::array{inner[side], outer[side], outer[next], inner[next]}, colour);
    }
}

void Sketch::picture(const Texture& texture, glm::vec2 corner, glm::vec2 size, glm::vec4 part, Colour tint) {
    Batch& batch = startFan(&texture, 4);
    for (const glm::vec2 unit : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)}) {
        batch.corners.push_back(
            {corner + unit * size, glm::mix(glm::vec2(part), glm::vec2(part.z, part.w), unit), tint});
    }
}

void Sketch::text(std::string_view line, glm::vec2 at, float scale, Colour colour, float anchor) {
    const Colour shadow = Colour::rgb(0, static_cast<std::uint8_t>(colour.a * 2 / 3));
    at = glm::floor(at - glm::vec2(anchor * scale * widthOf(line), 0));
    letters(line, at + (typeface_->isPixelFont() ? scale : scale / 2), scale, shadow, shadow);
    letters(line, at, scale, colour, colour);
}

void Sketch::letters(std::string_view line, glm::vec2 at, float scale, Colour top, Colour foot) {
    const float zoom = scale / typeface_->pixelsPerDot;
    for (const char32_t character : Font::inDrawingOrder(line)) {
        const Typeface::Glyph& glyph = typeface_->glyph(character);
        Batch& batch = startFan(nullptr, 4);
        for (const glm::ivec2 unit : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(1, 1), glm::ivec2(0, 1)}) {
            const glm::vec2 offset = glm::vec2(glyph.offset + unit * glyph.size) * zoom;
            const float depth = std::clamp(offset.y / scale / Font::lineHeight, 0.0F, 1.0F);
            batch.corners.push_back({at + offset, glyph.corner + unit * glyph.size, mixed(top, foot, depth)});
        }
        at.x += glyph.advance * zoom;
    }
}

void Sketch::draw(const Frame& frame) {
    constexpr std::array<Attribute, 3> layout{{{0, 2, GL_FLOAT, offsetof(Corner, position)},
                                               {1, 2, GL_FLOAT, offsetof(Corner, uv)},
                                               {2, 4, GL_UNSIGNED_BYTE, offsetof(Corner, colour)}}};
    if (!font_ || glyphCount_ != typeface_->glyphs.size()) {
        font_.emplace(typeface_->atlas, typeface_->isPixelFont() ? Texture::Filter::Nearest : Texture::Filter::Mipmaps);
        glyphCount_ = typeface_->glyphs.size();
    }
    frame.bind();
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    shader_.use();
    shader_.set("frameSize", glm::vec2(frame.size));
    for (const Batch& batch : batches_) {
        const bool isText = batch.texture == nullptr;
        (isText ? *font_ : *batch.texture).bind();
        shader_.set("uvSize", isText ? glm::vec2(font_->size()) : glm::vec2(1));
        shader_.set("sharpens", isText && !typeface_->isPixelFont() ? 1.0F : 0.0F);
        mesh_.upload<Corner>(batch.corners, batch.indices, layout);
        mesh_.draw();
    }
    batches_.clear();
    glDisable(GL_BLEND);
}

} // namespace diorama
