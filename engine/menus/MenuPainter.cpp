#include "engine/menus/MenuPainter.h"

#include "engine/core/Font.h"
#include "engine/menus/TextLines.h"
#include "engine/render/Sketch.h"

#include <glm/glm.hpp>

namespace diorama {
namespace {

/// Where a line of text starts that stands in the middle of a box's height.
float textTopIn(const ScreenBox& box, std::size_t lines = 1) {
    return box.corner.y + std::floor((box.size.y + 1 - MenuLayout::lineHeight * static_cast<float>(lines)) / 2);
}

} // namespace

void MenuPainter::writeLines(const std::vector<std::string>& lines, glm::vec2 at, Colour colour, float anchor) {
    for (const std::string_view line : lines) {
        write(line, at, colour, anchor);
        at.y += MenuLayout::lineHeight;
    }
}

void MenuPainter::highlight(const ScreenBox& box) {
    fade(box, faded(style().accent, 0.4F));
    fill({box.corner, {2, box.size.y}}, style().accent);
}

void MenuPainter::backing(const MenuPage& menu, const MenuLayout& layout) {
    const ScreenBox all = whole();
    if (menu.style == MenuPage::Style::Title) {
        fade({all.corner, {layout.panel.size.x * 1.1F - all.corner.x, all.size.y}}, faded(style().panel, 0.9F));
        if (menu.picture) {
            picture(menu.picture, layout.picture);
        }
        return;
    }
    if (menu.style == MenuPage::Style::Bar) {
        fill({{all.corner.x, layout.panel.corner.y}, all.size}, faded(style().panel, 0.94F));
        fill({{all.corner.x, layout.panel.corner.y}, {all.size.x, 1}}, faded(style().accent, 0.6F));
        return;
    }
    if (menu.style == MenuPage::Style::Story) {
        fill(all, style().panel);
    }
    if (menu.picture) {
        // A tall screen shows all of it above the text.
        const float height =
            all.size.x * static_cast<float>(menu.picture->height) / static_cast<float>(menu.picture->width);
        const float spare = layout.panel.corner.y - height;
        picture(menu.picture, spare > 0 ? ScreenBox{{all.corner.x, spare / 2}, {all.size.x, height}} : all);
    }
    panel(layout.panel);
}

void MenuPainter::value(const MenuItem& item, const ScreenBox& box, bool selected) {
    const Colour accent = style().accent;
    const glm::vec2 right(box.corner.x + box.size.x, textTopIn(box));
    if (!item.names.empty()) {
        write(item.names[item.get()], {box.centre().x + 0.5F, right.y}, selected ? bright() : style().text, 0.5F);
        triangle({box.corner.x + 1, box.centre().y}, {-1, 0}, selected ? accent : faint());
        triangle({right.x - 2, box.centre().y}, {1, 0}, selected ? accent : faint());
    } else if (item.get) {
        const float pitch = box.size.x / static_cast<float>(item.largest);
        for (int step = 0; step < item.largest; ++step) {
            fill({{box.corner.x + pitch * static_cast<float>(step), right.y + 2}, {pitch - 1, 7}},
                 step < item.get() ? faded(accent, selected ? 1 : 0.75F) : faded(faint(), 0.5F));
        }
    } else {
        for (int step = 0; item.ticked && step < 7; ++step) {
            fill({right + glm::vec2(isMirrored() ? -2 - step : step - 8, step < 3 ? 5 + step : 9 - step), {1, 2}},
                 accent);
        }
        write(item.note, right - glm::vec2(item.ticked ? 12 : 0, 0), selected ? accent : style().text, 1);
    }
}

void MenuPainter::row(const MenuPage& menu, const MenuLayout& layout, std::size_t index) {
    const int number = layout.firstItem + static_cast<int>(index);
    const MenuItem& item = menu.items[number];
    const ScreenBox& box = layout.rows[index];
    const bool selected = number == menu.selected;
    const bool centred = menu.style != MenuPage::Style::Title && layout.valueWidth + layout.indent == 0;
    if (selected && centred) {
        const glm::vec2 half(std::floor(box.size.x / 2), box.size.y);
        fade({box.corner, half}, faded(style().accent, 0.4F), true);
        fade({box.corner + glm::vec2(half.x, 0), half}, faded(style().accent, 0.4F));
        fill({box.corner + glm::vec2(0, box.size.y - 1), {box.size.x, 1}}, style().accent);
    } else if (selected) {
        highlight(box);
    }
    if (item.picture) {
        picture(item.picture, {box.corner + glm::vec2(MenuLayout::inset, 2), MenuLayout::thumbnailSize});
    }
    const Colour ink = !item.enabled ? faint() : selected ? bright() : style().text;
    // A label that is too long for a narrow screen has a second line, if the row is high enough.
    const float room = box.size.x - layout.indent - layout.valueWidth - 2 * MenuLayout::inset;
    std::vector<std::string> lines = wrapText(typeface(), item.label, room);
    if (MenuLayout::lineHeight * static_cast<float>(lines.size()) > box.size.y + 2) {
        lines = {elided(typeface(), item.label, room)};
    }
    writeLines(
        lines,
        {centred ? box.centre().x : box.corner.x + MenuLayout::inset + layout.indent, textTopIn(box, lines.size())},
        ink, centred ? 0.5F : 0);
    value(item, layout.valueBox(box), selected);
}

void MenuPainter::menu(const MenuPage& menu) {
    const MenuLayout layout(menu, frame(), typeface());
    const float anchor = menu.style == MenuPage::Style::Title ? 0 : 0.5F;
    setMirrored(layout.isMirrored);
    backing(menu, layout);
    glm::vec2 at = layout.headingAt;
    for (const std::string& line : layout.heading) {
        emboss(line, at, layout.headingScale, anchor);
        at.y += Font::lineHeight * layout.headingScale;
    }
    at = layout.textAt;
    for (const std::string_view line : layout.lines) {
        const bool isHeading = line.starts_with("# ");
        write(line.substr(isHeading ? 2 : 0), at, isHeading ? style().accent : style().text, anchor);
        at.y += MenuLayout::lineHeight;
    }
    for (std::size_t index = 0; index < layout.rows.size(); ++index) {
        row(menu, layout, index);
    }
    if (layout.firstItem > 0) {
        triangle({layout.rows.front().centre().x, layout.rows.front().corner.y - 4}, {0, -1}, style().accent);
    }
    if (layout.firstItem + layout.rows.size() < menu.items.size()) {
        triangle(layout.rows.back().corner + layout.rows.back().size * glm::vec2(0.5F, 1) + glm::vec2(0, 4), {0, 1},
                 style().accent);
    }
    setMirrored(false);
}

void MenuPainter::loading(const std::string& heading, const std::string& label, float fraction) {
    const glm::vec2 middle = glm::floor(screen().size * 0.5F);
    const ScreenBox bar{middle + glm::vec2(-60, 6), {120, 3}};
    fill(whole(), style().panel);
    emboss(elided(typeface(), heading, middle.x - 8), middle - glm::vec2(0, 26), 2, 0.5F);
    fill(bar, faded(faint(), 0.5F));
    fill({bar.corner, bar.size * glm::vec2(fraction, 1)}, style().accent);
    write(label, middle + glm::vec2(0, 14), faint(), 0.5F);
}

void MenuPainter::banner(const std::string& text, float opacity, float height) {
    const glm::vec2 middle = glm::floor(screen().size * glm::vec2(0.5F, height));
    const glm::vec2 half(std::floor(screen().size.x * 0.45F), 30);
    fade({middle - glm::vec2(half.x, 4), half}, faded(style().panel, 0.8F * opacity), true);
    fade({middle - glm::vec2(0, 4), half}, faded(style().panel, 0.8F * opacity));
    const float scale = typeface().width(text) > middle.x - 8 ? 1 : 2;
    emboss(elided(typeface(), text, screen().size.x - 8), middle + glm::vec2(0, 10 - 5 * scale), scale, 0.5F, opacity);
}

void MenuPainter::hint(const std::string& text, float opacity, float top) {
    const glm::vec2 size = screen().size;
    const std::vector<std::string> lines = wrapText(typeface(), text, size.x - 16);
    const glm::vec2 half(std::floor(size.x / 2), MenuLayout::lineHeight * static_cast<float>(lines.size()) + 2);
    const glm::vec2 at(half.x, std::floor(std::min(top, size.y - half.y - 3)));
    fade({{0, at.y}, half}, faded(style().panel, 0.8F * opacity), true);
    fade({at, half}, faded(style().panel, 0.8F * opacity));
    writeLines(lines, at + glm::vec2(0, 1), faded(bright(), opacity), 0.5F);
}

void MenuPainter::caption(const std::string& text, glm::vec2 under) {
    const float dot = screen().dotFor(0, typeface());
    const float right = screen().area.corner.x + screen().area.size.x;
    const glm::vec2 size = glm::vec2(text.empty() ? 0 : typeface().width(text) + 4, Font::lineHeight + 1) * dot;
    const glm::vec2 at = glm::round(glm::vec2(std::min(under.x, right - size.x / 2), under.y + dot));
    sketch().rectangle(at - glm::vec2(size.x / 2, 0), size, Colour::rgb(0, 170));
    sketch().text(text, at, dot, Colour::rgb(0xFFFFFF), 0.5F);
}

void MenuPainter::notice(const std::string& text, float opacity) {
    const std::vector<std::string> lines = wrapText(typeface(), text, screen().size.x - 16);
    const ScreenBox all = whole();
    fill({all.corner, {all.size.x, MenuLayout::lineHeight * static_cast<float>(lines.size()) + 6 - all.corner.y}},
         faded(style().panel, 0.9F * opacity));
    writeLines(lines, {screen().size.x / 2, 3}, faded(bright(), opacity), 0.5F);
}

void MenuPainter::speech(const Speaking& speech, const SpeechLayout& layout, int highlighted) {
    // The panel is in the middle and each answer spans it, so the places to point at stay.
    setMirrored(speech.text.starts_with(Font::leftwardBegin));
    panel(layout.panel);
    if (speech.portrait) {
        picture(speech.portrait, layout.portrait);
    }
    write(speech.speaker, layout.text.corner - glm::vec2(0, MenuLayout::lineHeight), style().accent);
    writeLines(layout.lines, layout.text.corner, bright(), 0);
    for (int index = 0; index < static_cast<int>(layout.answers.size()); ++index) {
        const SpeechLayout::Answer& answer = layout.answers[index];
        if (index == highlighted) {
            highlight(answer.box);
        }
        const glm::vec2 at(answer.box.corner.x + SpeechLayout::margin, textTopIn(answer.box, answer.lines.size()));
        write(std::to_string(index + 1), at, style().accent);
        writeLines(answer.lines, at + glm::vec2(SpeechLayout::indent, 0),
                   index == highlighted ? bright() : style().text, 0);
    }
    setMirrored(false);
}

void MenuPainter::tally(const std::string& heading, const std::string& level, const std::vector<TallyRow>& rows) {
    constexpr float pitch = 15;
    constexpr float padding = 10;
    const glm::vec2 size = screen().size;
    if (style().tallyPicture) {
        picture(style().tallyPicture, whole());
    } else {
        const glm::vec2 half = whole().size * glm::vec2(0.5F, 1);
        fill(whole(), style().panel);
        fade({whole().corner, half}, faded(style().accent, 0.16F), true);
        fade({whole().corner + glm::vec2(std::ceil(half.x * screen().dot) / screen().dot, 0), half},
             faded(style().accent, 0.16F));
    }
    ScreenBox box{{}, {std::min(240.0F, size.x - 16), pitch * static_cast<float>(rows.size()) + 2 * padding + 38}};
    box.corner = glm::floor((size - box.size - glm::vec2(0, screen().rowHeight + 10)) / 2.0F);
    setMirrored(heading.starts_with(Font::leftwardBegin));
    panel(box);
    const float room = box.size.x - 2 * padding;
    const glm::vec2 top(box.centre().x, box.corner.y + padding);
    emboss(heading, top, typeface().width(heading) * 2 <= room ? 2 : 1, 0.5F);
    write(elided(typeface(), level, room), top + glm::vec2(0, 25), style().text, 0.5F);
    const bool hasBests = std::any_of(rows.begin(), rows.end(), [](const TallyRow& row) { return !row.best.empty(); });
    glm::vec2 at(box.corner.x + padding, top.y + 41);
    for (const TallyRow& row : rows) {
        write(row.label, at, style().text);
        write(row.value, at + glm::vec2(hasBests ? room * 0.7F : room, 0), row.isPerfect ? style().accent : bright(),
              1);
        write(row.best, at + glm::vec2(room, 0), mixed(faint(), style().text, 0.4F), 1);
        at.y += pitch;
    }
    setMirrored(false);
}

void MenuPainter::darken(float opacity) {
    if (opacity > 0) {
        fill(whole(), faded(style().panel, opacity));
    }
}

} // namespace diorama
