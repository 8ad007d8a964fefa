#include "engine/menus/MenuLayout.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"
#include "engine/menus/TextLines.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace diorama {

MenuLayout::MenuLayout(const MenuPage& menu, const Frame& frame, const Typeface& letters)
    : typeface(letters), screen(frame),
      // The last item is always one of the player's own, and so tells the menus' language.
      isMirrored(!menu.items.empty() && menu.items.back().label.starts_with(Font::leftwardBegin)) {
    constexpr float arrows = 18;
    constexpr float tick = 12;
    for (const MenuItem& item : menu.items) {
        widestLabel_ = std::max(widestLabel_, std::ceil(typeface.width(item.label)));
        valueWidth =
            std::max({valueWidth, typeface.width(item.note) + (item.ticked ? tick : 0), item.get ? sliderWidth : 0});
        for (const std::string& name : item.names) {
            valueWidth = std::max(valueWidth, typeface.width(name) + arrows);
        }
        if (item.picture) {
            indent = thumbnailSize.x + inset / 2;
            screen.rowHeight = std::max(screen.rowHeight, thumbnailSize.y + 4);
        }
    }
    valueWidth = std::ceil(valueWidth);
    if (menu.style == MenuPage::Style::Title) {
        layOutTitle(menu);
    } else if (menu.style == MenuPage::Style::Bar) {
        layOutBar(menu);
    } else {
        layOutPanel(menu);
    }
}

glm::vec2 MenuLayout::toDots(glm::vec2 pixel) const {
    const glm::vec2 at = (pixel - screen.area.corner) / screen.dot;
    return {isMirrored ? screen.size.x - at.x : at.x, at.y};
}

ScreenBox MenuLayout::valueBox(const ScreenBox& row) const {
    return {{row.corner.x + row.size.x - inset - valueWidth, row.corner.y}, {valueWidth, row.size.y}};
}

int MenuLayout::countRows(const MenuPage& menu, float room) const {
    return std::min(static_cast<int>(menu.items.size()), std::max(1, static_cast<int>(room / screen.rowHeight)));
}

void MenuLayout::addRows(const MenuPage& menu, int count, glm::vec2 corner, float width) {
    // The selection keeps an item in view on either side, which shows that there are more and lets a finger reach them.
    const int margin = count > 2 ? 1 : 0;
    firstItem = std::clamp(menu.firstItem, menu.selected + margin - std::max(count - 1, 0), menu.selected - margin);
    firstItem = std::clamp(firstItem, 0, static_cast<int>(menu.items.size()) - count);
    for (int row = 0; row < count; ++row) {
        rows.push_back({corner + glm::vec2(0, screen.rowHeight * static_cast<float>(row)), {width, screen.rowHeight}});
    }
}

void MenuLayout::layOutTitle(const MenuPage& menu) {
    const float left = std::floor(screen.size.x * 0.06F);
    const float room = std::min(screen.size.x - 2 * left, std::max(screen.size.x * 0.55F, 230.0F));
    // The largest letters with which the title takes few lines, and no word is broken.
    for (const int scale : {4, 3, 2, 1}) {
        headingScale = static_cast<float>(scale);
        heading = wrapText(typeface, menu.heading, room / headingScale);
        const auto words = splitWords(menu.heading);
        const auto fits = [&](std::string_view word) { return typeface.width(word) * headingScale <= room; };
        if (heading.size() * scale <= 6 && std::all_of(words.begin(), words.end(), fits)) {
            break;
        }
    }
    heading.resize(menu.picture ? 0 : std::min<std::size_t>(heading.size(), 6));
    if (menu.picture) {
        const glm::vec2 size(menu.picture->width, menu.picture->height);
        picture.size = glm::floor(size * std::min((room - inset) / size.x, 0.3F * screen.size.y / size.y));
    }
    const float headingHeight = picture.size.y + Font::lineHeight * headingScale * static_cast<float>(heading.size());
    const float above = headingHeight + 2.5F * lineHeight + 2;
    const int count = countRows(menu, screen.size.y - above - inset);
    headingAt = {left + inset,
                 std::floor((screen.size.y - above - screen.rowHeight * static_cast<float>(count)) * 0.45F)};
    picture.corner = headingAt;
    textAt = headingAt + glm::vec2(0, headingHeight + 2);
    lines = {elided(typeface, menu.text, room)};
    addRows(menu, count, {left, headingAt.y + above}, std::min(room, std::max(widestLabel_ + 5 * inset, 110.0F)));
    panel = {{}, {left + room, screen.size.y}};
}

void MenuLayout::layOutPanel(const MenuPage& menu) {
    constexpr float padding = 10;
    const bool isStory = menu.style == MenuPage::Style::Story;
    const float forText = isStory ? 340 : 240;
    const float wanted = std::max({indent + widestLabel_ + valueWidth + 4 * inset,
                                   std::ceil(typeface.width(menu.heading)) * 2, menu.text.empty() ? 130 : forText});
    const float width = std::max(40.0F, std::min(wanted, screen.size.x - 3 * padding));
    headingScale = typeface.width(menu.heading) * 2 <= width && !menu.picture ? 2 : 1;
    if (!menu.heading.empty()) {
        heading = {elided(typeface, menu.heading, width / headingScale)};
    }
    const float headingHeight = heading.empty() ? 0 : (Font::lineHeight + padding / 2) * headingScale;
    const float room = screen.size.y * (menu.picture ? 0.7F : 1) - headingHeight - 4 * padding;
    const int rowCount = countRows(menu, room);
    const float rowsHeight = screen.rowHeight * static_cast<float>(rowCount);
    lines = wrapText(typeface, menu.text, width);
    const int lineCount = static_cast<int>(lines.size());
    const int shownLines = std::clamp(static_cast<int>((room - rowsHeight - padding) / lineHeight), 0, lineCount);
    hiddenLines = lineCount - shownLines;
    lines.erase(lines.begin(), lines.begin() + std::clamp(static_cast<int>(menu.firstLine), 0, hiddenLines));
    lines.resize(shownLines);
    const float textHeight = lines.empty() ? 0 : lineHeight * static_cast<float>(shownLines) + padding;

    panel.size = glm::vec2(width, headingHeight + textHeight + rowsHeight) + 2 * padding;
    panel.corner = glm::floor((screen.size - panel.size) * 0.5F);
    if (menu.picture) {
        panel.corner.y = screen.size.y - panel.size.y - padding / 2;
    }
    headingAt = {panel.centre().x, panel.corner.y + padding};
    textAt = headingAt + glm::vec2(0, headingHeight);
    addRows(menu, rowCount, {panel.corner.x + padding, textAt.y + textHeight}, width);
}

void MenuLayout::layOutBar(const MenuPage& menu) {
    const auto widthOf = [&](const MenuItem& item) { return std::ceil(typeface.width(item.label)) + 2 * inset; };
    float total = 0;
    for (const MenuItem& item : menu.items) {
        total += widthOf(item);
    }
    // What is too long for one row becomes columns of one width.
    const int count = static_cast<int>(menu.items.size());
    const bool wraps = total > screen.size.x;
    const int columns = std::max(1, wraps ? static_cast<int>(screen.size.x / (widestLabel_ + 2 * inset)) : count);
    const int rowCount = (count + columns - 1) / columns;
    const float height = screen.rowHeight * static_cast<float>(rowCount) + 10;
    panel = {{0, screen.size.y - height}, {screen.size.x, height}};
    glm::vec2 at(0, panel.corner.y + 5 - screen.rowHeight);
    for (int index = 0; index < count; ++index) {
        if (index % columns == 0) {
            at = {wraps ? 0 : std::floor((screen.size.x - total) / 2), at.y + screen.rowHeight};
        }
        rows.push_back({at,
                        {wraps ? std::floor(screen.size.x / static_cast<float>(columns)) : widthOf(menu.items[index]),
                         screen.rowHeight}});
        at.x += rows.back().size.x;
    }
}

} // namespace diorama
