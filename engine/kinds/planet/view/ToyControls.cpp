#include "engine/kinds/planet/view/ToyControls.h"

#include "engine/core/Font.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// In points.
constexpr float buttonRadius = 23;
constexpr float buttonPitch = 52;
constexpr float iconSide = 40;
constexpr float captionDot = 1.7F;
constexpr Colour goldInk = Colour::rgb(0xFFD257);
constexpr Colour paleInk = Colour::rgb(0xFFFDF5);
constexpr int lessonCount = 4;

Message lessonText(Device device, int lesson) {
    const std::array<Message, 3 * lessonCount> texts{Message::tr("Click to build"),
                                                     Message::tr("Right-click to dig"),
                                                     Message::tr("Scroll to zoom, and drag to turn"),
                                                     Message::tr("The arrows below undo and redo"),
                                                     Message::tr("Tap to build"),
                                                     Message::tr("Touch and hold to dig"),
                                                     Message::tr("Pinch to zoom, and drag to turn"),
                                                     Message::tr("The arrows below undo and redo"),
                                                     Message::tr("The right trigger builds"),
                                                     Message::tr("The right-hand button digs"),
                                                     Message::tr("The right stick zooms"),
                                                     Message::tr("The top button undoes")};
    return texts[static_cast<int>(device) * lessonCount + lesson];
}

Message nameOfCommand(Action action) {
    if (action == Action::Picture) {
        return Message::tr("Save a picture");
    }
    return action == Action::Undo ? Message::tr("Undo") : Message::tr("Redo");
}

void drawCommand(Sketch& sketch, Action action, glm::vec2 centre, float size, Colour ink) {
    if (action == Action::Picture) {
        sketch.rectangle(centre + glm::vec2(-1, -0.55F) * size, glm::vec2(2, 1.35F) * size, ink);
        sketch.rectangle(centre + glm::vec2(-0.4F, -0.85F) * size, glm::vec2(0.8F, 0.4F) * size, ink);
        sketch.ring(centre + glm::vec2(0, 0.1F) * size, 0.36F * size, 0.2F * size, Colour::rgb(0x1A2442));
        return;
    }
    const auto at = [&](float x, float y) { return centre + glm::vec2(action == Action::Undo ? x : -x, y) * size; };
    glm::vec2 last = at(-0.4F, -0.4F);
    for (int step = 0; step <= 8; ++step) {
        const float angle = 0.3927F * static_cast<float>(step);
        const glm::vec2 next = at(0.25F + 0.58F * std::sin(angle), 0.18F - 0.58F * std::cos(angle));
        sketch.line(last, next, 0.24F * size, ink);
        last = next;
    }
    sketch.line(last, at(-0.3F, 0.76F), 0.24F * size, ink);
    sketch.polygon(std::array{at(-1, -0.4F), at(-0.35F, -0.92F), at(-0.35F, 0.12F)}, ink);
}

} // namespace

std::vector<Message> ToyControls::texts() {
    std::vector<Message> all{nameOfCommand(Action::Undo), nameOfCommand(Action::Redo), nameOfCommand(Action::Picture)};
    for (int index = 0; index < 3 * lessonCount; ++index) {
        all.push_back(lessonText(static_cast<Device>(index / lessonCount), index % lessonCount));
    }
    return all;
}

void ToyControls::layOut(const Toy& toy, const Frame& frame, bool savesPictures) {
    area_ = ScreenMetrics(frame).area;
    scale_ = frame.scale;
    buttons_.clear();
    if (!toy.sculpts()) {
        return;
    }
    // Where a globe leaves room: down the left edge, or in an upright picture along the foot.
    const bool isUpright = area_.size.y > 1.3F * area_.size.x;
    const auto count = static_cast<int>(toy.items().size());
    const float pitch = buttonPitch * scale_;
    const int lines =
        (count - 1) / std::max(1, static_cast<int>((isUpright ? area_.size.x : area_.size.y) / pitch)) + 1;
    const int inLine = (count - 1) / lines + 1;
    for (int item = 0; item < count; ++item) {
        const glm::vec2 place = (glm::vec2(glm::ivec2(item / inLine, item % inLine)) +
                                 glm::vec2(0.68F, static_cast<float>(1 - inLine) / 2)) *
                                pitch;
        const float foot = area_.corner.y + area_.size.y - (static_cast<float>(lines) + 1.36F) * pitch;
        buttons_.push_back({glm::floor(isUpright ? glm::vec2(area_.centre().x + place.y, foot + place.x)
                                                 : glm::vec2(area_.corner.x + place.x, area_.centre().y + place.y)),
                            item});
    }
    glm::vec2 place = glm::floor(area_.corner + area_.size - 0.68F * pitch);
    for (const Action action : {Action::Picture, Action::Redo, Action::Undo}) {
        if (action != Action::Picture || savesPictures) {
            buttons_.push_back({place, std::nullopt, action});
            place.x -= pitch;
        }
    }
}

const ToyControls::Button* ToyControls::buttonAt(glm::vec2 pixel) const {
    const auto found = std::find_if(buttons_.begin(), buttons_.end(), [&](const Button& button) {
        return glm::distance(pixel, button.centre) < (buttonRadius + 4) * scale_;
    });
    return found == buttons_.end() ? nullptr : &*found;
}

void ToyControls::prepare(const Toy& toy, const Kit& kit, std::uint64_t revision, Sketch& sketch) {
    icons_.update(kit, toy.level().settings, revision, static_cast<int>(iconSide * scale_), sketch);
}

void ToyControls::caption(Sketch& sketch, const std::string& text, glm::vec2 at, float anchor, Colour colour) const {
    const float dot = std::min(captionDot * scale_, 0.86F * area_.size.x / std::max(sketch.widthOf(text), 1.0F));
    const glm::vec2 size(sketch.widthOf(text) * dot, Font::lineHeight * dot);
    const glm::vec2 corner = at - size * glm::vec2(anchor, 0.5F);
    sketch.capsule({corner.x, at.y}, size.x, size.y / 2 + 4 * scale_, Colour::rgb(0x141C33, 215));
    sketch.letters(text, corner, dot, colour, colour);
}

void ToyControls::drawFinds(const Toy& toy, const Message::Translator& translator, double seconds, Sketch& sketch) {
    const std::vector<const Pattern*> found = toy.found();
    foundAt_ = found.size() > finds_.value_or(found.size()) ? seconds : foundAt_;
    finds_ = found.size();
    if (toy.catalogue().patterns().size() < 2) {
        return;
    }
    const glm::vec2 top(area_.centre().x, area_.corner.y + 26 * scale_);
    const std::string count = std::to_string(found.size()) + " / " + std::to_string(toy.catalogue().patterns().size());
    const bool isFresh = !found.empty() && std::abs(seconds - foundAt_) < 3.5;
    caption(sketch, "    " + count, top, 0.5F, isFresh ? goldInk : paleInk);
    const glm::vec2 star = top - glm::vec2((sketch.widthOf("    " + count) / 2 - 3) * captionDot * scale_, 0);
    for (int ray = 0; ray < 5; ++ray) {
        const auto tip = [&](float fifths, float reach) {
            const float angle = 1.2566F * (static_cast<float>(ray) + fifths);
            return star + glm::vec2(std::sin(angle), -std::cos(angle)) * (reach * scale_);
        };
        sketch.polygon(std::array{star, tip(-0.5F, 4), tip(0, 9), tip(0.5F, 4)}, goldInk);
    }
    if (isFresh) {
        caption(sketch, translated(translator, found.back()->name), top + glm::vec2(0, 34 * scale_), 0.5F, goldInk);
    }
}

void ToyControls::draw(const Toy& toy, const Button* hovered, const Message::Translator& translator, double seconds,
                       Sketch& sketch) {
    takenAt_ = toy.inHand() != inHand_.value_or(toy.inHand()) ? seconds : takenAt_;
    inHand_ = toy.inHand();
    // With no pointer, an item is named for a moment when it is taken.
    const Button* named = hovered == nullptr && std::abs(seconds - takenAt_) < 1.5 ? &buttons_[toy.inHand()] : hovered;
    for (const Button& button : buttons_) {
        const bool chosen = button.item == toy.inHand();
        sketch.disc(button.centre, buttonRadius * scale_,
                    Colour::rgb(chosen || hovered == &button ? 0x33456E : 0x1A2442, 225));
        sketch.ring(button.centre, buttonRadius * scale_, (chosen ? 3.0F : 1.5F) * scale_,
                    chosen ? goldInk : Colour::rgb(0x46587F));
        if (button.item) {
            icons_.add(sketch, *button.item, button.centre, std::floor(iconSide * scale_));
        } else {
            const bool isIdle = button.action == Action::Undo
                                    ? !toy.history().canUndo()
                                    : button.action == Action::Redo && !toy.history().canRedo();
            drawCommand(sketch, button.action, button.centre, 12 * scale_, isIdle ? Colour::rgb(0x5A688C) : paleInk);
        }
    }
    const bool isUpright = buttons_[0].centre.y == buttons_[1].centre.y;
    const glm::vec2 lessonPlace(area_.centre().x,
                                area_.corner.y + (isUpright ? 94 * scale_ : area_.size.y - 84 * scale_));
    if (named != nullptr && named->item) {
        const ToyItem& item = toy.items()[*named->item];
        caption(sketch, item.type != nullptr ? translated(translator, item.type->name) : item.label().text(translator),
                isUpright ? lessonPlace + glm::vec2(0, 34 * scale_) : named->centre + glm::vec2(42 * scale_, 0),
                isUpright ? 0.5F : 0, goldInk);
    } else if (named != nullptr) {
        caption(sketch, nameOfCommand(named->action).text(translator), named->centre + glm::vec2(10, -44) * scale_, 1,
                goldInk);
    }
    drawFinds(toy, translator, seconds, sketch);
    for (int lesson = 0; lesson < lessonCount; ++lesson) {
        if ((learnt_ >> lesson & 1) == 0) {
            caption(sketch, lessonText(device, lesson).text(translator), lessonPlace, 0.5F, paleInk);
            break;
        }
    }
}

} // namespace diorama::planet
