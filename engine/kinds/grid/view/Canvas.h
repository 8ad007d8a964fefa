#pragma once

#include "engine/kinds/grid/view/Art.h"

namespace diorama::grid {

/// Flat drawing on a 256-colour picture, in dots: each is `zoom` pixels wide and high.
class Canvas {
public:
    /// In dots, of any picture but an upright one.
    static constexpr int usualHeight = 240;

    Canvas(IndexedImage& picture, Art& art, int zoom = 1) : picture_(picture), art_(art), zoom_(zoom) {}

    int width() const { return picture_.width / zoom_; }
    Art& art() const { return art_; }

    void fill(glm::ivec2 corner, glm::ivec2 size, Colour colour) { fill(corner, size, art_.entry(colour)); }
    /// Takes what is there some shades down.
    void darken(glm::ivec2 corner, glm::ivec2 size, int shades);
    /// A plate with a lit top and left edge, or if `sunken` a hollow.
    void bevel(glm::ivec2 corner, glm::ivec2 size, Colour face, bool sunken);
    void line(glm::vec2 from, glm::vec2 to, Colour colour);
    /// `foot` is the middle of its bottom edge. `colours` is a row of a colormap, or null for its own.
    void stamp(const SpriteFrame* spriteFrame, glm::ivec2 foot, const std::uint8_t* colours = nullptr);
    /// One line with a shadow, `scale` dots to the font's. `anchor` is the part of it that lies at `at`, from 0 to 1.
    void text(std::string_view words, glm::ivec2 at, Colour colour, float anchor = 0, int scale = 1);

private:
    void fill(glm::ivec2 corner, glm::ivec2 size, std::uint8_t entry);
    template <class Change>
    void change(glm::ivec2 corner, glm::ivec2 size, Change apply);

    IndexedImage& picture_;
    Art& art_;
    int zoom_;
};

} // namespace diorama::grid
