#pragma once

#include "engine/menus/SpeechLayout.h"
#include "engine/render/Sketch.h"

namespace diorama {

/// Draws all that the player puts around a game. Nothing reaches the frame before `finish`.
class MenuPainter {
public:
    explicit MenuPainter(Colour accent);

    void begin(const Frame& frame);
    void menu(const MenuPage& menu);
    void loading(const std::string& heading, const std::string& label, float fraction);
    /// A level's name, as it starts.
    void banner(const std::string& text, float opacity);
    /// A line of advice, below where the banner is or, with `low`, along the bottom.
    void hint(const std::string& text, float opacity, bool low);
    void notice(const std::string& text, float opacity);
    /// `highlighted` is an answer's place, from 0.
    void speech(const SpeechLayout& layout, int highlighted);
    void darken(float opacity);
    Sketch& sketch() { return sketch_; }
    void finish() { sketch_.draw(frame_); }

private:
    using Box = MenuLayout::Box;

    /// These take dots.
    void fill(const Box& box, Colour colour);
    void write(std::string_view text, glm::vec2 at, Colour colour, float anchor = 0, float scale = 1);
    /// Opaque at the left, and clear at the right; or with `mirrored`, the other way round.
    void fade(const Box& box, Colour colour, bool mirrored = false);
    void triangle(glm::vec2 centre, glm::vec2 direction, Colour colour);
    void emboss(std::string_view text, glm::vec2 at, float scale, float anchor, float opacity = 1);
    void backing(const MenuPage& menu, const MenuLayout& layout);
    void row(const MenuPage& menu, const MenuLayout& layout, std::size_t index);
    void value(const MenuItem& item, const Box& box, bool selected);

    Colour accent_;
    Sketch sketch_;
    Texture ramp_;
    Frame frame_;
    float dot_ = 1;
    glm::vec2 screen_{};
};

} // namespace diorama
