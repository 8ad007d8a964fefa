#include "engine/menus/MenuCanvas.h"

#include "engine/render/PictureCache.h"
#include "engine/render/Sketch.h"

#include <glm/glm.hpp>

namespace diorama {

struct MenuCanvas::GlObjects {
    Sketch sketch;
    PictureCache pictures;
    std::optional<Texture> ramp;
};

MenuCanvas::MenuCanvas() : gl_(std::make_unique<GlObjects>()) {}

MenuCanvas::~MenuCanvas() = default;

Sketch& MenuCanvas::sketch() {
    return gl_->sketch;
}

const Texture& MenuCanvas::textureOf(const std::shared_ptr<const Image>& picture) {
    return gl_->pictures.textureOf(picture);
}

void MenuCanvas::finish() {
    sketch().draw(frame_);
}

void MenuCanvas::begin(const Frame& frame, const MenuStyle& style) {
    frame_ = frame;
    style_ = style;
    isMirrored_ = false;
    screen_ = ScreenMetrics(frame);
    sketch().setTypeface(style.typeface);
    gl_->pictures.prune();
}

ScreenBox MenuCanvas::whole() const {
    ScreenBox box{-screen_.area.corner / screen_.dot, glm::vec2(frame_.size) / screen_.dot};
    box.corner.x = isMirrored_ ? screen_.size.x - box.corner.x - box.size.x : box.corner.x;
    return box;
}

glm::vec2 MenuCanvas::pixelOf(glm::vec2 corner, float width) const {
    corner.x = isMirrored_ ? screen_.size.x - corner.x - width : corner.x;
    return screen_.area.corner + corner * screen_.dot;
}

Colour MenuCanvas::bright() const {
    return mixed(style_.text, Colour::rgb(style_.text.g > style_.panel.g ? 0xFFFFFF : 0), 0.9F);
}

void MenuCanvas::fill(const ScreenBox& box, Colour colour) {
    sketch().rectangle(glm::floor(pixelOf(box.corner, box.size.x)), glm::ceil(box.size * screen_.dot), colour);
}

void MenuCanvas::place(const Texture& texture, const ScreenBox& box, glm::vec4 part, Colour tint) {
    sketch().picture(texture, glm::floor(pixelOf(box.corner, box.size.x)), glm::ceil(box.size * screen_.dot), part,
                     tint);
}

void MenuCanvas::fade(const ScreenBox& box, Colour colour, bool mirrored) {
    if (!gl_->ramp) {
        Image ramp(64, 1);
        for (int x = 0; x < ramp.width; ++x) {
            ramp.at(x, 0) = faded(Colour::rgb(0xFFFFFF), glm::smoothstep(0.0F, 1.0F, 1 - static_cast<float>(x) / 63));
        }
        gl_->ramp.emplace(ramp, Texture::Filter::Linear);
    }
    place(*gl_->ramp, box, mirrored != isMirrored_ ? glm::vec4(1, 0, 0, 1) : glm::vec4(0, 0, 1, 1), colour);
}

void MenuCanvas::triangle(glm::vec2 centre, glm::vec2 direction, Colour colour) {
    const glm::vec2 across = glm::abs(glm::vec2(direction.y, direction.x));
    for (int step = 0; step < 3; ++step) {
        const auto reach = static_cast<float>(2 - step);
        fill({glm::floor(centre) + direction * static_cast<float>(step - 1) - across * reach,
              1.0F + across * 2.0F * reach},
             colour);
    }
}

void MenuCanvas::picture(const std::shared_ptr<const Image>& image, const ScreenBox& box) {
    const glm::vec2 zoom = box.size / glm::vec2(image->width, image->height);
    const glm::vec2 half = 0.5F * zoom / std::max(zoom.x, zoom.y);
    place(textureOf(image), box, {0.5F - half, 0.5F + half});
}

void MenuCanvas::panel(const ScreenBox& box) {
    const glm::vec2 corner = box.corner;
    const glm::vec2 size = box.size;
    if (style_.panelPicture) {
        // The border lies half outside the box, and so clear of what stands in it.
        constexpr float border = 12;
        const std::array<glm::vec2, 4> edges{corner - border / 2, corner + border / 2, corner + size - border / 2,
                                             corner + size + border / 2};
        for (int part = 0; part < 9; ++part) {
            const glm::ivec2 cell(part % 3, part / 3);
            const glm::vec2 low(edges[cell.x].x, edges[cell.y].y);
            const glm::ivec2 shown(isMirrored_ ? 2 - cell.x : cell.x, cell.y);
            place(textureOf(style_.panelPicture), {low, glm::vec2(edges[cell.x + 1].x, edges[cell.y + 1].y) - low},
                  glm::vec4(shown, shown + 1) / 3.0F);
        }
        return;
    }
    const Colour rim = mixed(style_.panel, bright(), 0.2F);
    fill({corner + glm::vec2(2, 3), size}, Colour::rgb(0, 90));
    fill(box, faded(style_.panel, 0.93F));
    fill({corner - glm::vec2(0, 1), {size.x, 1}}, style_.accent);
    fill({corner + glm::vec2(0, size.y), {size.x, 1}}, rim);
    fill({corner - glm::vec2(1, 0), {1, size.y}}, rim);
    fill({corner + glm::vec2(size.x, 0), {1, size.y}}, rim);
}

void MenuCanvas::write(std::string_view text, glm::vec2 at, Colour colour, float anchor) {
    sketch().text(text, pixelOf(at, 0), screen_.dot, colour, isMirrored_ ? 1 - anchor : anchor);
}

void MenuCanvas::emboss(std::string_view text, glm::vec2 at, float scale, float anchor, float opacity) {
    const Colour dark = Colour::rgb(0x0D0F17);
    const float width = scale * typeface().width(text);
    const glm::vec2 corner = pixelOf({std::floor(at.x - anchor * width), at.y}, std::ceil(width));
    const auto stamp = [&](int x, int y, Colour top, Colour foot) {
        sketch().letters(text, corner + glm::vec2(x, y) * screen_.dot, scale * screen_.dot, top, foot);
    };
    const auto depth = static_cast<int>(std::ceil(scale / 2));
    const Colour rim = faded(dark, opacity * opacity);
    const Colour side = faded(mixed(style_.accent, dark, 0.6F), opacity);
    for (int step = 0; step < 3 * (depth + 3); ++step) {
        stamp(step % 3 - 1, step / 3 - 1, rim, rim);
    }
    for (int y = depth; y > 0; --y) {
        stamp(0, y, side, side);
    }
    stamp(0, 0, faded(mixed(style_.accent, Colour::rgb(0xFFFFFF), 0.8F), opacity),
          faded(mixed(style_.accent, dark, 0.12F), opacity));
}

} // namespace diorama
