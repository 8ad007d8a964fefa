#include "engine/play/hud/HudPainter.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"
#include "engine/menus/TextLines.h"
#include "engine/render/Sketch.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

namespace diorama {
namespace {

constexpr Colour untinted = Colour::rgb(0xFFFFFF);
constexpr std::uint32_t usualUnlit = 0x584838;

/// For each of `iconNames`: its width, and then its rows, with the leftmost dot in the highest of those bits.
constexpr std::array<std::array<std::uint16_t, 15>, 8> iconShapes{{
    {9, 0x0C6, 0x1EF, 0x1FF, 0x1FF, 0x0FE, 0x07C, 0x038, 0x010},
    {7, 0x7F, 0x7F, 0x63, 0x63, 0x7F, 0x7F, 0x18, 0x18, 0x18, 0x1E, 0x1E, 0x18, 0x1F, 0x1F},
    {9, 0x010, 0x038, 0x038, 0x1FF, 0x0FE, 0x07C, 0x07C, 0x0EE, 0x0C6},
    {12, 0x060, 0x060, 0x060, 0xE67, 0xE67, 0xEF7, 0xEF7, 0xEF7, 0xEF7, 0xEF7, 0xEF7, 0xE07, 0xE07},
    {7, 0x08, 0x1C, 0x3E, 0x7F, 0x3E, 0x1C, 0x08},
    {1, 1},
    {7, 0x08, 0x1C, 0x14, 0x36, 0x63, 0x7F, 0x18, 0x18, 0x18, 0x1E, 0x1E, 0x18, 0x1F, 0x1F},
    {7, 0x1C, 0x36, 0x63, 0x63, 0x36, 0x1C, 0x18, 0x18, 0x18, 0x1E, 0x1E, 0x18, 0x1F, 0x1F},
}};

void drawIconShape(Sketch& sketch, std::string_view name, const ScreenBox& box, Colour colour) {
    const auto& names = HudPainter::iconNames;
    const auto& shape = iconShapes[(std::find(names.begin(), names.end(), name) - names.begin()) % names.size()];
    const glm::ivec2 dots(shape[0], std::find(shape.begin() + 1, shape.end(), 0) - shape.begin() - 1);
    const float dot = std::min(box.size.x / static_cast<float>(dots.x), box.size.y / static_cast<float>(dots.y));
    const glm::vec2 corner = box.centre() - glm::vec2(dots) * dot / 2.0F;
    for (int y = 0; y < dots.y; ++y) {
        for (int x = 0; x < dots.x; ++x) {
            if ((shape[y + 1] >> (dots.x - 1 - x) & 1) != 0) {
                sketch.rectangle(corner + glm::vec2(x, y) * dot, glm::vec2(dot), colour);
            }
        }
    }
}

void drawRounded(Sketch& sketch, const ScreenBox& box, float radius, Colour colour) {
    constexpr int steps = 4;
    radius = std::min({radius, box.size.x / 2, box.size.y / 2});
    std::vector<glm::vec2> outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const glm::vec2 side(quarter % 3 == 0, quarter < 2);
        for (int step = 0; step <= steps; ++step) {
            const float angle = static_cast<float>(quarter * steps + step) * glm::half_pi<float>() / steps;
            outline.push_back(box.corner + radius + side * (box.size - 2 * radius) +
                              radius * glm::vec2(std::cos(angle), std::sin(angle)));
        }
    }
    sketch.polygon(outline, colour);
}

float alignmentOf(const HudPart& part) {
    const std::string& align = part.keys["align"].text();
    return align == "left" ? 0 : align == "right" ? 1 : 0.5F;
}

} // namespace

HudPainter::HudPainter(MenuCanvas& canvas, Assets& assets, const HudLayout& layout, const HudContent& content,
                       const Message::Translator& translator)
    : canvas_(canvas), sketch_(canvas.sketch()), assets_(assets), content_(content), translator_(translator),
      shading_(layout.usesPalette ? assets.shading() : nullptr),
      zoom_(layout.zoomOn(canvas.screen(), canvas.frame().scale)) {}

Colour HudPainter::fitted(Colour colour) const {
    return shading_ ? shading_->palette[shading_->palette.nearest(colour)] : colour;
}

Colour HudPainter::colourOf(std::string_view key, std::uint32_t fallback) const {
    return faded(fitted(Colour::parse(part_->keys[key].text()).value_or(Colour::rgb(fallback))),
                 part_->keys["opacity"].real(100) / 100);
}

int HudPainter::numberOf(std::string_view key, int fallback) const {
    const Value& given = part_->keys[key];
    if (const std::optional<double> number = parseNumber(given.text())) {
        return Value(*number).integer();
    }
    return given.integer(content_.readings[lowerCase(given.text())].integer(fallback));
}

void HudPainter::bevel(const ScreenBox& box, Colour face, bool sunken) {
    const Colour lit = fitted(Colour::fromUnit(face.unit() * 1.2F + 0.14F));
    const Colour shaded = fitted(Colour::fromUnit({glm::vec3(face.unit()) * 0.45F, 1}));
    const float edge = std::max(1.0F, std::round(2 * zoom_));
    sketch_.rectangle(box.corner, box.size, sunken ? lit : shaded);
    sketch_.rectangle(box.corner, box.size - edge, sunken ? shaded : lit);
    sketch_.rectangle(box.corner + edge, box.size - 2 * edge, face);
}

void HudPainter::write(std::string_view text, const ScreenBox& box, float height, Colour colour, float anchor) {
    const float width = canvas_.typeface().width(text);
    const float dot = canvas_.screen().dotFor(std::min(height, Font::lineHeight * box.size.x / std::max(width, 1.0F)),
                                              canvas_.typeface());
    const glm::vec2 at =
        glm::round(box.corner + (box.size - glm::vec2(width, Font::lineHeight) * dot) * glm::vec2(anchor, 0.5F));
    const Colour shadow = faded(fitted(Colour::rgb(0)), colour.unit().a);
    sketch_.letters(text, at + std::max(1.0F, std::round(std::min(dot, 2 * zoom_))), dot, shadow, shadow);
    sketch_.letters(text, at, dot, colour, colour);
}

void HudPainter::fit(const std::shared_ptr<const Image>& picture, const ScreenBox& box, glm::vec4 part, Colour tint) {
    glm::vec2 size = glm::vec2(picture->width, picture->height) * glm::vec2(part.z - part.x, part.w - part.y);
    size *= std::min(box.size.x / size.x, box.size.y / size.y);
    sketch_.picture(canvas_.textureOf(picture), glm::round(box.centre() - size / 2.0F), glm::round(size), part,
                    faded(tint, part_->keys["opacity"].real(100) / 100));
}

void HudPainter::draw(const HudPart& part) {
    using Type = HudPart::Type;
    part_ = &part;
    box_ = boxOf(part);
    colour_ = part.alarms.holds(content_.readings) ? colourOf("alarm_colour", 0xFF4030) : colourOf("colour", 0xFFFFFF);
    picture_ = pictureAt(part.keys["picture"], assets_);
    reading_ = &content_.readings[lowerCase(part.keys["counter"].text())];
    if (part.type == Type::Panel) {
        drawPanel();
    } else if (part.type == Type::Picture && picture_) {
        fit(picture_, box_, {0, 0, 1, 1}, untinted);
    } else if (part.type == Type::Bar) {
        drawBar();
    } else if (part.type == Type::Number) {
        write(reading_->isText() ? reading_->text() : std::to_string(reading_->integer()), box_, box_.size.y, colour_,
              alignmentOf(part));
    } else if (part.type == Type::Text) {
        write(withValues(translated(translator_, part.keys["text"].text()), content_.readings), box_, box_.size.y,
              colour_, alignmentOf(part));
    } else if (part.type == Type::Icons) {
        drawIcons();
    } else if (part.type == Type::Face) {
        drawFace();
    } else if (part.type == Type::Slots) {
        drawSlots();
    } else if (part.type == Type::List) {
        drawList();
    }
}

void HudPainter::drawPanel() {
    const std::string& shape = part_->keys["shape"].text();
    if (picture_ || shape == "bricks") {
        // Tiles run outward from the middle, and the last on either side is cut short.
        const glm::vec2 tile =
            picture_
                ? glm::vec2(box_.size.y * static_cast<float>(picture_->width) / static_cast<float>(picture_->height),
                            box_.size.y)
                : glm::vec2(box_.size.y / 2);
        const float pitch = std::max(4.0F, std::round(tile.x));
        const auto reach = static_cast<int>(std::ceil(box_.size.x / 2 / pitch));
        for (int column = -reach; column < reach; ++column) {
            const float from = std::round(box_.centre().x) + pitch * static_cast<float>(column);
            const float left = std::max(from, box_.corner.x);
            const float right = std::min(from + pitch, box_.corner.x + box_.size.x);
            if (picture_) {
                sketch_.picture(canvas_.textureOf(picture_), {left, box_.corner.y}, {right - left, tile.y},
                                {(left - from) / pitch, 0, (right - from) / pitch, 1}, colour_);
            } else {
                bevel({{left, box_.corner.y}, {right - left, tile.y}}, colour_, false);
                bevel({{left, box_.corner.y + tile.y}, {right - left, tile.y}}, colour_, false);
            }
        }
    } else if (shape == "raised" || shape == "sunken") {
        bevel(box_, colour_, shape == "sunken");
    } else {
        drawRounded(sketch_, box_, shape == "rounded" ? 8 * zoom_ : 0, colour_);
    }
}

void HudPainter::drawBar() {
    const float share =
        std::clamp(reading_->real() / static_cast<float>(std::max(1, numberOf("most", 100))), 0.0F, 1.0F);
    const int segments = std::clamp(numberOf("segments", 1), 1, 100);
    // One that is higher than wide fills from the bottom.
    const int axis = box_.size.y > box_.size.x ? 1 : 0;
    const float gap = segments > 1 ? std::max(1.0F, std::round(3 * zoom_)) : 0;
    const float pitch = (box_.size[axis] + gap) / static_cast<float>(segments);
    for (int segment = 0; segment < segments; ++segment) {
        ScreenBox piece = box_;
        piece.corner[axis] += pitch * static_cast<float>(axis == 0 ? segment : segments - 1 - segment);
        piece.size[axis] = pitch - gap;
        sketch_.rectangle(piece.corner, piece.size, colourOf("empty_colour", usualUnlit));
        const float filled = std::clamp(share * static_cast<float>(segments) - static_cast<float>(segment), 0.0F, 1.0F);
        piece.corner.y += axis == 1 ? piece.size.y * (1 - filled) : 0;
        piece.size[axis] *= filled;
        if (picture_) {
            sketch_.picture(canvas_.textureOf(picture_), piece.corner, piece.size,
                            axis == 0 ? glm::vec4(0, 0, filled, 1) : glm::vec4(0, 1 - filled, 1, 1));
        } else {
            sketch_.rectangle(piece.corner, piece.size, colour_);
        }
    }
}

void HudPainter::drawIcons() {
    constexpr int mostIcons = 64;
    const int lit = part_->keys["counter"].text().empty() ? 1 : reading_->integer();
    const int count = std::min(numberOf("most", lit), mostIcons);
    const float pitch = std::min(box_.size.y * 1.1F, box_.size.x / static_cast<float>(std::max(count, 1)));
    ScreenBox place{box_.corner, {count > 1 ? pitch / 1.1F : pitch, box_.size.y}};
    place.corner.x += (box_.size.x - pitch * static_cast<float>(count)) * alignmentOf(*part_);
    for (int index = 0; index < count; ++index) {
        const Colour unlit = colourOf("empty_colour", usualUnlit);
        if (picture_) {
            fit(picture_, place, {0, 0, 1, 1}, index < lit ? untinted : unlit);
        } else {
            drawIconShape(sketch_, part_->keys["icon"].text(), place, index < lit ? colour_ : unlit);
        }
        place.corner.x += pitch;
    }
}

void HudPainter::drawFace() {
    if (picture_) {
        // The frames lie one below another: the first for a full counter, and the last for an empty one.
        const auto frames = static_cast<float>(std::clamp(numberOf("frames", 1), 1, picture_->height));
        const float share =
            std::clamp(reading_->real() / static_cast<float>(std::max(1, numberOf("most", 100))), 0.0F, 1.0F);
        const float frame = std::floor((1 - share) * (frames - 1));
        fit(picture_, box_, {0, frame / frames, 1, (frame + 1) / frames}, untinted);
    } else if (content_.face) {
        fit(content_.face, box_, {0, 0, 1, 1}, untinted);
    }
}

void HudPainter::drawSlots() {
    const Value::List& slots = content_.readings["slots"].list();
    const auto count = static_cast<float>(slots.size());
    const float pitch = std::floor(std::min(box_.size.y * 1.15F, box_.size.x / std::max(count, 1.0F)));
    ScreenBox place{{std::round(box_.centre().x - pitch * count / 2 + zoom_), box_.corner.y},
                    {std::round(pitch - 3 * zoom_), box_.size.y}};
    for (const Value& slot : slots) {
        const bool isHeld = slot.at(2).flag();
        const Colour plate = colourOf("plate_colour", 0x8A6A42);
        bevel(place, isHeld ? plate : fitted(mixed(plate, Colour::rgb(0), 0.68F)), !isHeld);
        const Colour owned = isHeld ? colour_ : fitted(mixed(colour_, untinted, 0.6F));
        write(std::to_string(slot.at(0).integer()), place, box_.size.y * 0.85F,
              slot.at(1).flag() ? owned : colourOf("empty_colour", usualUnlit), 0.5F);
        place.corner.x += pitch;
    }
}

void HudPainter::drawList() {
    constexpr std::size_t mostLines = 8;
    const Typeface& typeface = canvas_.typeface();
    const float dot = canvas_.screen().dotFor(box_.size.y * Font::lineHeight / (Font::lineHeight + 1), typeface);
    std::vector<std::string> lines;
    for (const Value& entry : reading_->isText() ? Value::List{*reading_} : reading_->list()) {
        for (std::string& line : wrapText(typeface, entry.text().substr(0, 4000), box_.size.x / dot - 8)) {
            lines.push_back(std::move(line));
        }
    }
    lines.resize(std::min(lines.size(), mostLines));
    // It grows away from the edge that it keeps to.
    const float pitch = std::round((Font::lineHeight + 1) * dot);
    float top = box_.corner.y + std::round((box_.size.y - pitch * static_cast<float>(lines.size())) * part_->anchor.y);
    for (const std::string& line : lines) {
        const float width = std::round((typeface.width(line) + 6) * dot);
        const ScreenBox plate{{std::round(box_.corner.x + (box_.size.x - width) * alignmentOf(*part_)), top},
                              {width, pitch}};
        sketch_.rectangle(plate.corner, plate.size, faded(colourOf("plate_colour", 0), 0.6F));
        write(line, plate, Font::lineHeight * dot, colour_, 0.5F);
        top += pitch;
    }
}

} // namespace diorama
