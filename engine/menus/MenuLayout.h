#pragma once

#include "engine/menus/MenuPage.h"

#include <glm/vec2.hpp>

namespace diorama {

/// The side of one dot of the menus' text, in the pixels of a frame of this size.
float dotSize(glm::ivec2 frameSize);
/// Breaks at line ends and spaces, and within a word only if it must. `width` is in dots.
std::vector<std::string> wrapText(std::string_view text, int width);
/// Cut short, with dots, if it is wider than `width` dots.
std::string elided(std::string text, int width);

/// Where the parts of a menu lie, in dots, for both drawing and pointing.
struct MenuLayout {
    struct Box {
        glm::vec2 corner{};
        glm::vec2 size{};

        bool contains(glm::vec2 point) const;
        glm::vec2 centre() const { return corner + size * 0.5F; }
    };
    static constexpr float lineHeight = 12;
    static constexpr float rowHeight = 15;
    static constexpr float sliderWidth = 60;
    /// Between a row's edge and its text.
    static constexpr float inset = 8;

    MenuLayout(const MenuPage& menu, glm::ivec2 frameSize);

    /// The slider or the named value of a setting.
    Box valueBox(const Box& row) const;

    float dot = 1;
    glm::vec2 screen{};
    Box panel;
    std::vector<std::string> heading;
    float headingScale = 2;
    glm::vec2 headingAt{};
    /// Those that show.
    std::vector<std::string> lines;
    int hiddenLines = 0;
    glm::vec2 textAt{};
    /// For the items that show, from `firstItem` on.
    std::vector<Box> rows;
    int firstItem = 0;
    /// 0 if no item has a value or a note.
    float valueWidth = 0;

private:
    void layOutTitle(const MenuPage& menu);
    void layOutPanel(const MenuPage& menu);
    void layOutBar(const MenuPage& menu);
};

} // namespace diorama
