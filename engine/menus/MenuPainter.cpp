#include "engine/menus/MenuPainter.h"

#include "engine/core/Font.h"

#include <algorithm>
#include <array>

namespace diorama {
namespace {

constexpr Colour night = Colour::rgb(0x0D0F17);
constexpr Colour white = Colour::rgb(0xFFFFFF);
constexpr Colour plain = Colour::rgb(0xC9CBD6);
constexpr Colour faint = Colour::rgb(0x666A7C);

Image rampImage() {
    Image ramp(64, 1);
    for (int x = 0; x < ramp.width; ++x) {
        ramp.at(x, 0) = faded(white, glm::smoothstep(0.0F, 1.0F, 1 - static_cast<float>(x) / 63));
    }
    return ramp;
}

} // namespace

MenuPainter::MenuPainter(Colour accent) : accent_(accent), ramp_(rampImage(), Texture::Filter::Linear) {}

void MenuPainter::begin(const Frame& frame) {
    frame_ = frame;
    dot_ = dotSize(frame.size);
    screen_ = glm::vec2(frame.size) / dot_;
}

void MenuPainter::fill(const Box& box, Colour colour) {
    sketch_.rectangle(glm::floor(box.corner * dot_), glm::ceil(box.size * dot_), colour);
}

void MenuPainter::write(std::string_view text, glm::vec2 at, Colour colour, float anchor, float scale) {
    sketch_.text(text, at * dot_, scale * dot_, colour, anchor);
}

void MenuPainter::fade(const Box& box, Colour colour, bool mirrored) {
    sketch_.picture(ramp_, glm::floor(box.corner * dot_), glm::ceil(box.size * dot_),
                    mirrored ? glm::vec4(1, 0, 0, 1) : glm::vec4(0, 0, 1, 1), colour);
}

void MenuPainter::triangle(glm::vec2 centre, glm::vec2 direction, Colour colour) {
    const glm::vec2 across = glm::abs(glm::vec2(direction.y, direction.x));
    for (int step = 0; step < 3; ++step) {
        const auto reach = static_cast<float>(2 - step);
        fill({glm::floor(centre) + direction * static_cast<float>(step - 1) - across * reach,
              1.0F + across * 2.0F * reach},
             colour);
    }
}

/// Large letters with a rim, depth and a lit top edge, which read over any picture.
void MenuPainter::emboss(std::string_view text, glm::vec2 at, float scale, float anchor, float opacity) {
    const Font& font = Font::builtIn();
    at.x = std::floor(at.x - anchor * scale * static_cast<float>(font.width(text)));
    const float depth = std::ceil(scale / 2);
    for (int layer = 0; layer < 3; ++layer) {
        glm::vec2 pen = at;
        for (const char32_t character : Font::inDrawingOrder(text)) {
            const Font::Glyph& glyph = font.glyph(character);
            for (int index = 0; index < glyph.width * glyph.height; ++index) {
                const glm::ivec2 cell(index % glyph.width, index / glyph.width);
                if (glyph.pixels[index] == 0) {
                    continue;
                }
                const glm::vec2 corner = pen + glm::vec2(cell) * scale;
                const float height = static_cast<float>(cell.y) / Font::lineHeight;
                if (layer == 0) {
                    fill({corner - 1.0F, {scale + 2, scale + 2 + depth}}, faded(night, opacity * opacity));
                } else if (layer == 1) {
                    fill({corner, {scale, scale + depth}}, faded(mixed(accent_, night, 0.6F), opacity));
                } else {
                    fill({corner, glm::vec2(scale)},
                         faded(mixed(accent_, white, std::max(0.0F, 0.9F - 1.4F * height)), opacity));
                }
            }
            pen.x += static_cast<float>(glyph.width) * scale;
        }
    }
}

void MenuPainter::backing(const MenuPage& menu, const MenuLayout& layout) {
    const auto [corner, size] = layout.panel;
    if (menu.style == MenuPage::Style::Title) {
        fade({corner, {size.x * 1.1F, screen_.y}}, faded(night, 0.9F));
    } else if (menu.style == MenuPage::Style::Bar) {
        fill(layout.panel, faded(night, 0.94F));
        fill({corner, {size.x, 1}}, faded(accent_, 0.6F));
    } else {
        const Colour rim = mixed(night, white, 0.2F);
        fill({corner + glm::vec2(2, 3), size}, Colour::rgb(0, 90));
        fill(layout.panel, faded(night, 0.93F));
        fill({corner - glm::vec2(0, 1), {size.x, 1}}, accent_);
        fill({corner + glm::vec2(0, size.y), {size.x, 1}}, rim);
        fill({corner - glm::vec2(1, 0), {1, size.y}}, rim);
        fill({corner + glm::vec2(size.x, 0), {1, size.y}}, rim);
    }
}

void MenuPainter::value(const MenuItem& item, const Box& box, bool selected) {
    const Colour ink = selected ? white : plain;
    const glm::vec2 right(box.corner.x + box.size.x, box.corner.y + 2);
    if (!item.names.empty()) {
        write(item.names[item.get()], {box.centre().x + 0.5F, right.y}, ink, 0.5F);
        triangle({box.corner.x + 1, box.centre().y}, {-1, 0}, selected ? accent_ : faint);
        triangle({right.x - 2, box.centre().y}, {1, 0}, selected ? accent_ : faint);
    } else if (item.get) {
        const float pitch = box.size.x / static_cast<float>(item.largest);
        for (int step = 0; step < item.largest; ++step) {
            fill({box.corner + glm::vec2(pitch * static_cast<float>(step), 4), {pitch - 1, 7}},
                 step < item.get() ? faded(accent_, selected ? 1 : 0.75F) : faded(faint, 0.5F));
        }
    } else if (item.ticked) {
        for (int step = 0; step < 7; ++step) {
            fill({right + glm::vec2(step - 8, step < 3 ? 5 + step : 9 - step), {1, 2}}, accent_);
        }
    } else {
        write(item.note, right, selected ? accent_ : plain, 1);
    }
}

void MenuPainter::row(const MenuPage& menu, const MenuLayout& layout, std::size_t index) {
    const int number = layout.firstItem + static_cast<int>(index);
    const MenuItem& item = menu.items[number];
    const Box& box = layout.rows[index];
    const bool selected = number == menu.selected;
    const bool centred = menu.style != MenuPage::Style::Title && layout.valueWidth == 0;
    if (selected && centred) {
        fill(box, faded(accent_, 0.22F));
        fill({box.corner + glm::vec2(0, box.size.y - 1), {box.size.x, 1}}, accent_);
    } else if (selected) {
        fade(box, faded(accent_, 0.4F));
        fill({box.corner, {2, box.size.y}}, accent_);
    }
    const Colour ink = !item.enabled ? faint : selected ? white : plain;
    const std::string label =
        elided(item.label, static_cast<int>(box.size.x - layout.valueWidth - 2 * MenuLayout::inset));
    write(label, {centred ? box.centre().x : box.corner.x + MenuLayout::inset, box.corner.y + 2}, ink,
          centred ? 0.5F : 0);
    value(item, layout.valueBox(box), selected);
}

void MenuPainter::menu(const MenuPage& menu) {
    const MenuLayout layout(menu, frame_.size);
    const float anchor = menu.style == MenuPage::Style::Title ? 0 : 0.5F;
    backing(menu, layout);
    glm::vec2 at = layout.headingAt;
    for (const std::string& line : layout.heading) {
        emboss(line, at, layout.headingScale, anchor);
        at.y += Font::lineHeight * layout.headingScale;
    }
    at = layout.textAt;
    for (const std::string_view line : layout.lines) {
        const bool isHeading = line.starts_with("# ");
        write(line.substr(isHeading ? 2 : 0), at, isHeading ? accent_ : plain, anchor);
        at.y += MenuLayout::lineHeight;
    }
    for (std::size_t index = 0; index < layout.rows.size(); ++index) {
        row(menu, layout, index);
    }
    if (layout.firstItem > 0) {
        triangle({layout.panel.centre().x, layout.rows.front().corner.y - 4}, {0, -1}, accent_);
    }
    if (layout.firstItem + layout.rows.size() < menu.items.size()) {
        triangle({layout.panel.centre().x, layout.panel.corner.y + layout.panel.size.y - 6}, {0, 1}, accent_);
    }
}

void MenuPainter::loading(const std::string& heading, const std::string& label, float fraction) {
    const glm::vec2 middle = glm::floor(screen_ * 0.5F);
    const Box bar{middle + glm::vec2(-60, 6), {120, 3}};
    fill({{}, screen_}, night);
    emboss(elided(heading, static_cast<int>(screen_.x / 2) - 8), middle - glm::vec2(0, 26), 2, 0.5F);
    fill(bar, faded(faint, 0.5F));
    fill({bar.corner, bar.size * glm::vec2(fraction, 1)}, accent_);
    write(label, middle + glm::vec2(0, 14), faint, 0.5F);
}

void MenuPainter::banner(const std::string& text, float opacity) {
    const glm::vec2 middle = glm::floor(screen_ * glm::vec2(0.5F, 0.14F));
    const glm::vec2 half(std::floor(screen_.x * 0.45F), 30);
    fade({middle - glm::vec2(half.x, 4), half}, faded(night, 0.7F * opacity), true);
    fade({middle - glm::vec2(0, 4), half}, faded(night, 0.7F * opacity));
    emboss(elided(text, static_cast<int>(screen_.x / 2) - 8), middle, 2, 0.5F, opacity);
}

void MenuPainter::hint(const std::string& text, float opacity, bool low) {
    const std::vector<std::string> lines = wrapText(text, static_cast<int>(screen_.x) - 16);
    const glm::vec2 half(std::floor(screen_.x / 2), MenuLayout::lineHeight * static_cast<float>(lines.size()) + 2);
    glm::vec2 at(half.x, std::floor(low ? screen_.y - half.y - 3 : screen_.y * 0.14F + 28));
    fade({{0, at.y}, half}, faded(night, 0.8F * opacity), true);
    fade({at, half}, faded(night, 0.8F * opacity));
    for (const std::string& line : lines) {
        write(line, at + glm::vec2(0, 1), faded(white, opacity), 0.5F);
        at.y += MenuLayout::lineHeight;
    }
}

void MenuPainter::notice(const std::string& text, float opacity) {
    const std::vector<std::string> lines = wrapText(text, static_cast<int>(screen_.x) - 16);
    fill({{}, {screen_.x, MenuLayout::lineHeight * static_cast<float>(lines.size()) + 6}},
         faded(night, 0.9F * opacity));
    glm::vec2 at(screen_.x / 2, 3);
    for (const std::string& line : lines) {
        write(line, at, faded(white, opacity), 0.5F);
        at.y += MenuLayout::lineHeight;
    }
}

void MenuPainter::speech(const SpeechLayout& layout, int highlighted) {
    const auto writeLines = [&](const std::vector<std::string>& lines, glm::vec2 at, Colour ink) {
        for (const std::string& line : lines) {
            write(line, at, ink);
            at.y += MenuLayout::lineHeight;
        }
    };
    fill(layout.panel, faded(night, 0.86F));
    fill({layout.panel.corner - glm::vec2(0, 1), {layout.panel.size.x, 1}}, accent_);
    writeLines(layout.lines, layout.textAt, white);
    for (int index = 0; index < static_cast<int>(layout.answers.size()); ++index) {
        const SpeechLayout::Answer& answer = layout.answers[index];
        if (index == highlighted) {
            fade(answer.box, faded(accent_, 0.4F));
            fill({answer.box.corner, {2, answer.box.size.y}}, accent_);
        }
        const glm::vec2 at = answer.box.corner + glm::vec2(SpeechLayout::margin, 2);
        write(std::to_string(index + 1), at, accent_);
        writeLines(answer.lines, at + glm::vec2(SpeechLayout::indent, 0), index == highlighted ? white : plain);
    }
}

void MenuPainter::darken(float opacity) {
    if (opacity > 0) {
        fill({{}, screen_}, faded(night, opacity));
    }
}

} // namespace diorama
