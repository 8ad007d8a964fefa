#include "engine/menus/MenuLayout.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"

#include <glm/common.hpp>

#include <algorithm>

namespace diorama {
namespace {

float widthOf(std::string_view text) {
    return static_cast<float>(Font::builtIn().width(text));
}

/// How many bytes of whole characters fit, and at least one character's.
std::size_t bytesThatFit(std::string_view text, int width) {
    std::size_t end = 0;
    while (end < text.size()) {
        std::size_t next = end + 1;
        while (next < text.size() && (text[next] & 0xC0) == 0x80) {
            ++next;
        }
        width -= Font::builtIn().width(text.substr(end, next - end));
        if (width < 0 && end > 0) {
            break;
        }
        end = next;
    }
    return end;
}

float widestLabel(const MenuPage& menu) {
    float widest = 0;
    for (const MenuItem& item : menu.items) {
        widest = std::max(widest, widthOf(item.label));
    }
    return widest;
}

float widestValue(const MenuPage& menu) {
    constexpr float arrows = 18;
    constexpr float tick = 10;
    float widest = 0;
    for (const MenuItem& item : menu.items) {
        widest = std::max({widest, widthOf(item.note), item.get ? MenuLayout::sliderWidth : 0, item.ticked ? tick : 0});
        for (const std::string& name : item.names) {
            widest = std::max(widest, widthOf(name) + arrows);
        }
    }
    return widest;
}

} // namespace

float dotSize(glm::ivec2 frameSize) {
    return static_cast<float>(std::max(1, std::min(frameSize.x / 280, frameSize.y / 230)));
}

std::vector<std::string> wrapText(std::string_view text, int width) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : splitLines(text)) {
        std::string_view rest = trimmed(paragraph);
        do {
            std::size_t end = bytesThatFit(rest, width);
            if (const std::size_t space = rest.rfind(' ', end); end < rest.size() && space != std::string_view::npos) {
                end = space;
            }
            lines.emplace_back(rest.substr(0, end));
            rest = trimmed(rest.substr(end));
        } while (!rest.empty());
    }
    return lines;
}

std::string elided(std::string text, int width) {
    if (Font::builtIn().width(text) > width) {
        text.resize(bytesThatFit(text, width - Font::builtIn().width("...")));
        text += "...";
    }
    return text;
}

bool MenuLayout::Box::contains(glm::vec2 point) const {
    return point.x >= corner.x && point.y >= corner.y && point.x < corner.x + size.x && point.y < corner.y + size.y;
}

MenuLayout::MenuLayout(const MenuPage& menu, glm::ivec2 frameSize)
    : dot(dotSize(frameSize)), screen(glm::floor(glm::vec2(frameSize) / dot)), valueWidth(widestValue(menu)) {
    if (menu.style == MenuPage::Style::Title) {
        layOutTitle(menu);
    } else if (menu.style == MenuPage::Style::Panel) {
        layOutPanel(menu);
    } else {
        layOutBar(menu);
    }
}

MenuLayout::Box MenuLayout::valueBox(const Box& row) const {
    return {{row.corner.x + row.size.x - inset - valueWidth, row.corner.y}, {valueWidth, row.size.y}};
}

void MenuLayout::layOutTitle(const MenuPage& menu) {
    const float left = std::floor(screen.x * 0.06F);
    const float room = std::min(screen.x - 2 * left, std::max(screen.x * 0.55F, 230.0F));
    const float menuHeight = rowHeight * static_cast<float>(menu.items.size());
    // The largest letters with which the title takes few lines, and no word is broken.
    for (const int scale : {4, 3, 2, 1}) {
        headingScale = static_cast<float>(scale);
        heading = wrapText(menu.heading, static_cast<int>(room) / scale);
        const auto words = splitWords(menu.heading);
        const auto fits = [&](std::string_view word) { return widthOf(word) * headingScale <= room; };
        if (heading.size() * scale <= 6 && std::all_of(words.begin(), words.end(), fits)) {
            break;
        }
    }
    heading.resize(std::min<std::size_t>(heading.size(), 6));
    const float headingHeight = Font::lineHeight * headingScale * static_cast<float>(heading.size());
    headingAt = {left + inset, std::floor((screen.y - headingHeight - menuHeight - 3 * lineHeight) * 0.45F)};
    textAt = headingAt + glm::vec2(0, headingHeight + 2);
    lines = {elided(menu.text, static_cast<int>(room))};
    const glm::vec2 rowSize(std::min(room, std::max(widestLabel(menu) + 5 * inset, 110.0F)), rowHeight);
    for (std::size_t item = 0; item < menu.items.size(); ++item) {
        rows.push_back({{left, textAt.y + 2.5F * lineHeight + rowHeight * static_cast<float>(item)}, rowSize});
    }
    panel = {{}, {left + room, screen.y}};
}

void MenuLayout::layOutPanel(const MenuPage& menu) {
    constexpr float padding = 10;
    const float wanted = std::max(
        {widestLabel(menu) + valueWidth + 4 * inset, widthOf(menu.heading) * 2, menu.text.empty() ? 130.0F : 240.0F});
    const float width = std::max(40.0F, std::min(wanted, screen.x - 3 * padding));
    headingScale = widthOf(menu.heading) * 2 <= width ? 2 : 1;
    if (!menu.heading.empty()) {
        heading = {elided(menu.heading, static_cast<int>(width / headingScale))};
    }
    const float headingHeight = heading.empty() ? 0 : Font::lineHeight * headingScale + padding;
    const float room = screen.y - headingHeight - 4 * padding;
    const int itemCount = static_cast<int>(menu.items.size());
    const int rowCount = std::min(itemCount, std::max(1, static_cast<int>(room / rowHeight)));
    const float rowsHeight = rowHeight * static_cast<float>(rowCount);

    lines = wrapText(menu.text, static_cast<int>(width));
    const int lineCount = static_cast<int>(lines.size());
    const int shownLines = std::clamp(static_cast<int>((room - rowsHeight - padding) / lineHeight), 0, lineCount);
    hiddenLines = lineCount - shownLines;
    lines.erase(lines.begin(), lines.begin() + std::clamp(static_cast<int>(menu.firstLine), 0, hiddenLines));
    lines.resize(shownLines);
    const float textHeight = lines.empty() ? 0 : lineHeight * static_cast<float>(shownLines) + padding;

    panel.size = glm::vec2(width, headingHeight + textHeight + rowsHeight) + 2 * padding;
    panel.corner = glm::floor((screen - panel.size) * 0.5F);
    headingAt = {panel.centre().x, panel.corner.y + padding};
    textAt = headingAt + glm::vec2(0, headingHeight);
    // The selection keeps an item in view on either side, which shows that there are more and lets a finger reach them.
    const int margin = rowCount > 2 ? 1 : 0;
    firstItem = std::clamp(menu.firstItem, menu.selected + margin - std::max(rowCount - 1, 0), menu.selected - margin);
    firstItem = std::clamp(firstItem, 0, itemCount - rowCount);
    for (int row = 0; row < rowCount; ++row) {
        rows.push_back({{panel.corner.x + padding, textAt.y + textHeight + rowHeight * static_cast<float>(row)},
                        {width, rowHeight}});
    }
}

void MenuLayout::layOutBar(const MenuPage& menu) {
    float total = 0;
    for (const MenuItem& item : menu.items) {
        total += widthOf(item.label) + 2 * inset;
    }
    const float squeeze = std::min(1.0F, screen.x / total);
    panel = {{0, screen.y - rowHeight - 10}, {screen.x + 1, rowHeight + 11}};
    glm::vec2 at(std::floor((screen.x - total * squeeze) / 2), panel.corner.y + 5);
    for (const MenuItem& item : menu.items) {
        rows.push_back({at, {std::floor((widthOf(item.label) + 2 * inset) * squeeze), rowHeight}});
        at.x += rows.back().size.x;
    }
}

} // namespace diorama
