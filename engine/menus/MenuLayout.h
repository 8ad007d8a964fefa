#pragma once

#include "engine/menus/MenuPage.h"
#include "engine/menus/ScreenMetrics.h"

namespace diorama {

/// Where the parts of a menu lie, in dots from the safe area's corner, for both drawing and pointing.
struct MenuLayout {
    static constexpr float lineHeight = 12;
    static constexpr float sliderWidth = 60;
    /// Between a row's edge and its text.
    static constexpr float inset = 8;
    /// Of the picture in a row.
    static constexpr glm::vec2 thumbnailSize{48, 27};

    MenuLayout(const MenuPage& menu, const Frame& frame, const Typeface& letters);

    glm::vec2 toDots(glm::vec2 pixel) const;
    /// The slider or the named value of a setting.
    ScreenBox valueBox(const ScreenBox& row) const;

    const Typeface& typeface;
    ScreenMetrics screen;
    /// In a script that runs from right to left, all places are counted from the right.
    bool isMirrored;
    ScreenBox panel;
    /// Of a title's logo.
    ScreenBox picture;
    std::vector<std::string> heading;
    float headingScale = 2;
    glm::vec2 headingAt{};
    /// Those that show.
    std::vector<std::string> lines;
    int hiddenLines = 0;
    glm::vec2 textAt{};
    /// For the items that show, from `firstItem` on.
    std::vector<ScreenBox> rows;
    int firstItem = 0;
    /// 0 if no item has a value or a note, and if none has a picture.
    float valueWidth = 0;
    float indent = 0;

private:
    void layOutTitle(const MenuPage& menu);
    void layOutPanel(const MenuPage& menu);
    void layOutBar(const MenuPage& menu);
    /// As many as fit in `room`, and at least one.
    int countRows(const MenuPage& menu, float room) const;
    void addRows(const MenuPage& menu, int count, glm::vec2 corner, float width);

    float widestLabel_ = 0;
};

} // namespace diorama
