#pragma once

#include "engine/menus/MenuCanvas.h"
#include "engine/menus/SpeechLayout.h"

namespace diorama {

/// One line of a tally: what was counted, how much, and the best so far.
struct TallyRow {
    std::string label;
    std::string value;
    std::string best = {};
    bool isPerfect = false;
};

/// Draws all that is put around a game.
class MenuPainter : public MenuCanvas {
public:
    void menu(const MenuPage& menu);
    void loading(const std::string& heading, const std::string& label, float fraction);
    /// A level's name as it starts, or the words at its end. `height` is a share of the screen's.
    void banner(const std::string& text, float opacity, float height = 0.14F);
    /// Lines of advice, from `top` dots down, or as near to that as fits.
    void hint(const std::string& text, float opacity, float top);
    /// In the smallest letters, under a place that is given in pixels.
    void caption(const std::string& text, glm::vec2 under);
    void notice(const std::string& text, float opacity);
    /// `highlighted` is an answer's place, from 0.
    void speech(const Speaking& speech, const SpeechLayout& layout, int highlighted);
    /// A screen of its own, with room for a bar of choices below.
    void tally(const std::string& heading, const std::string& level, const std::vector<TallyRow>& rows);
    void darken(float opacity);

private:
    void backing(const MenuPage& menu, const MenuLayout& layout);
    void row(const MenuPage& menu, const MenuLayout& layout, std::size_t index);
    void value(const MenuItem& item, const ScreenBox& box, bool selected);
    void highlight(const ScreenBox& box);
    /// Downward from `at`.
    void writeLines(const std::vector<std::string>& lines, glm::vec2 at, Colour colour, float anchor);
};

} // namespace diorama
