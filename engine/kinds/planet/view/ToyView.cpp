#include "engine/kinds/planet/view/ToyView.h"

#include "engine/core/Font.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/game/Toy.h"
#include "engine/kinds/planet/view/PinPath.h"
#include "engine/menus/ScreenMetrics.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// In points. A press that moves further is a drag.
constexpr float clickSlack = 6;
constexpr float buttonRadius = 23;

/// Each is drawn in a square from -1 to 1, with Y down.
void drawEmblem(Sketch& sketch, Terrain terrain, glm::vec2 centre, float size) {
    const auto shape = [&](std::uint32_t colour, std::vector<glm::vec2> corners) {
        for (glm::vec2& corner : corners) {
            corner = centre + corner * size;
        }
        sketch.polygon(corners, Colour::rgb(colour));
    };
    switch (terrain) {
    case Terrain::Grass:
        shape(0x5E9E42, {{-0.2F, 0.6F}, {0.2F, -0.1F}, {0.5F, -0.2F}, {0.8F, 0.05F}, {1, 0.6F}});
        shape(0x8FC653, {{-1, 0.6F}, {-0.7F, -0.2F}, {-0.4F, -0.55F}, {-0.1F, -0.55F}, {0.25F, -0.1F}, {0.55F, 0.6F}});
        break;
    case Terrain::Forest:
        shape(0x8A6244, {{-0.14F, 0.4F}, {0.14F, 0.4F}, {0.14F, 0.9F}, {-0.14F, 0.9F}});
        shape(0x358A4E, {{-0.75F, 0.55F}, {0, -0.5F}, {0.75F, 0.55F}});
        shape(0x4FAA5A, {{-0.55F, -0.05F}, {0, -1}, {0.55F, -0.05F}});
        break;
    case Terrain::City:
        shape(0xF6E8C8, {{-0.6F, -0.1F}, {0.6F, -0.1F}, {0.6F, 0.75F}, {-0.6F, 0.75F}});
        shape(0xDC6B3F, {{-0.85F, -0.05F}, {0, -0.9F}, {0.85F, -0.05F}});
        shape(0x6A4630, {{-0.17F, 0.25F}, {0.17F, 0.25F}, {0.17F, 0.75F}, {-0.17F, 0.75F}});
        break;
    case Terrain::Glacier:
        shape(0x8CCBEE, {{-0.8F, -0.3F}, {0.8F, -0.3F}, {0.8F, 0.5F}, {0.1F, 0.8F}, {-0.8F, 0.5F}});
        shape(0x62A9DD, {{0.1F, 0}, {0.8F, -0.3F}, {0.8F, 0.5F}, {0.1F, 0.8F}});
        shape(0xF4FBFF, {{-0.8F, -0.3F}, {-0.1F, -0.7F}, {0.8F, -0.3F}, {0.1F, 0.05F}});
        break;
    }
}

} // namespace

const Level& ToyView::levelOf(const Game& game) {
    const auto& start = static_cast<const Toy&>(game).start();
    if (start.position && start.position != startedAt_) {
        globe_->orbit.face(*start.position);
        previousOrbit_ = globe_->orbit;
    }
    startedAt_ = start.position;
    return static_cast<const Toy&>(game).level();
}

glm::vec2 ToyView::buttonCentre(int terrain) const {
    // Down the left edge, where a globe leaves room.
    return glm::floor(
        glm::vec2(safeLeft_ + 40 * scale_, size_.y / 2 + (static_cast<float>(terrain) - 1.5F) * 56 * scale_));
}

std::vector<Flag> ToyView::flagsOn(const Toy& toy, const Camera& camera) {
    std::vector<Flag> flags = flagsOf(toy.level(), globe_->follow(toy.level()), camera, names_);
    for (Flag& flag : flags) {
        flag.finished = toy.lists("finished", flag.level);
        flag.locked = toy.isLocked(flag.entity);
    }
    return flags;
}

void ToyView::drawRoutes(const Toy& toy, const Camera& camera) {
    const Entities& pins = toy.level().entities;
    const Entity* last = nullptr;
    for (const Value& stop : toy.start().loadout["route"].list()) {
        const auto pin = std::find_if(pins.begin(), pins.end(),
                                      [&](const Entity& each) { return each.properties["level"] == stop; });
        if (pin == pins.end()) {
            continue;
        }
        if (last != nullptr) {
            drawRoute(sketch_, globe_->follow(toy.level()), camera, last->position, (*pin).position,
                      !toy.isLocked((*pin).id), scale_);
        }
        last = &*pin;
    }
}

ToyView::Aim ToyView::aimAt(const Toy& toy, const Camera& camera, glm::vec2 pixel) {
    const Level& level = toy.level();
    for (int terrain = 0; terrain < terrainCount && toy.sculpts(); ++terrain) {
        if (glm::distance(pixel, buttonCentre(terrain)) < (buttonRadius + 4) * scale_) {
            return {noCell, noEntity, terrain};
        }
    }
    Assembly& assembly = globe_->follow(level);
    const std::vector<Flag> flags = flagsOn(toy, camera);
    const auto hit = assembly.raycast(camera.ray(pixel));
    const Cell cell = hit ? hit->cell : noCell;
    const Flag* flag = flagAt(flags, pixel, scale_);
    for (const Flag& other : flags) {
        if (flag == nullptr && other.cell == cell) {
            flag = &other;
        }
    }
    return flag != nullptr ? Aim{flag->cell, flag->entity} : Aim{cell};
}

ToyView::Aim ToyView::openPinNearMiddle(const Toy& toy, const Camera& camera) {
    Aim aim;
    float nearest = std::numeric_limits<float>::max();
    for (const Flag& flag : flagsOn(toy, camera)) {
        if (const float distance = glm::distance(flag.foot, size_ / 2.0F); !flag.locked && distance < nearest) {
            nearest = distance;
            aim = {flag.cell, flag.entity};
        }
    }
    return aim;
}

void ToyView::steer(const Controls& controls, const Level& level) {
    const auto axis = [&](Action less, Action more) {
        return static_cast<float>(controls.held.has(more)) - static_cast<float>(controls.held.has(less));
    };
    const glm::vec2 push =
        controls.moveStick + glm::vec2(axis(Action::Left, Action::Right) + axis(Action::TurnLeft, Action::TurnRight),
                                       axis(Action::Back, Action::Forward));
    const glm::vec2 moved = controls.pointer && pointer_ ? *controls.pointer - *pointer_ : glm::vec2(0);
    aimsAtMiddle_ = moved == glm::vec2(0) && (aimsAtMiddle_ || (push != glm::vec2(0) && !controls.pointer));
    const bool wasDown = held_.has(Action::Fire) || held_.has(Action::Secondary);
    if (wasDown || controls.middleButton) {
        dragged_ += glm::length(moved) / scale_;
        const bool drags = dragged_ > clickSlack;
        globe_->orbit.spin(drags ? moved : glm::vec2(0), size_);
        spin_ = drags ? glm::mix(spin_, moved, 0.3F) : glm::vec2(0);
    } else {
        dragged_ = 0;
        spin_ *= glm::length(spin_) > 0.1F ? 0.92F : 0;
        globe_->orbit.spin(spin_, size_);
    }
    globe_->orbit.spin(glm::vec2(-push.x - controls.lookStick.x, push.y) * (size_.y / 130), size_);
    if (const float notches = controls.wheel + 0.12F * controls.lookStick.y; notches != 0) {
        const auto toward =
            controls.pointer ? level.surface->hit(globe_->camera(level, size_).ray(*controls.pointer)) : std::nullopt;
        globe_->orbit.zoom(notches, globe_->follow(level).relief(), toward);
    }
}

Input ToyView::interpret(const Controls& controls, const Game& game) {
    const Level& level = levelOf(game);
    previousOrbit_ = globe_->orbit;
    steer(controls, level);
    const Actions before = held_;
    held_ = controls.held;
    // A finger that lifts takes its pointer with it.
    const std::optional<glm::vec2> pointer = controls.pointer ? controls.pointer : pointer_;
    pointer_ = controls.pointer;

    Input input;
    for (const Action action :
         {Action::NextItem, Action::PreviousItem, Action::Item1, Action::Item2, Action::Item3, Action::Item4}) {
        input.held.set(action, held_.has(action) && !before.has(action));
    }
    for (const Action button : {Action::Fire, Action::Secondary, Action::Use}) {
        if (!before.has(button) || held_.has(button) || dragged_ > clickSlack) {
            continue;
        }
        const auto& toy = static_cast<const Toy&>(game);
        const Camera camera = globe_->camera(level, size_);
        Aim aim = aimAt(toy, camera, pointer.value_or(size_ / 2.0F));
        if (button == Action::Use && !toy.sculpts()) {
            aim = openPinNearMiddle(toy, camera);
        }
        input.target = aim.cell;
        if (aim.button) {
            input.held.set(static_cast<Action>(static_cast<int>(Action::Item1) + *aim.button));
        } else {
            input.held.set(aim.pin != noEntity && button == Action::Fire ? Action::Use : button);
        }
    }
    return input;
}

void ToyView::drawTray(Terrain inHand, std::optional<int> hovered, const Message::Translator& translator) {
    const Colour gold = Colour::rgb(0xFFD257);
    for (int terrain = 0; terrain < terrainCount; ++terrain) {
        const glm::vec2 centre = buttonCentre(terrain);
        const bool chosen = terrain == static_cast<int>(inHand);
        sketch_.disc(centre, buttonRadius * scale_,
                     Colour::rgb(chosen || hovered == terrain ? 0x33456E : 0x1A2442, 225));
        sketch_.ring(centre, buttonRadius * scale_, (chosen ? 3.0F : 1.5F) * scale_,
                     chosen ? gold : Colour::rgb(0x46587F));
        drawEmblem(sketch_, static_cast<Terrain>(terrain), centre, 15 * scale_);
        if (hovered == terrain) {
            const float dot = std::round(2 * scale_);
            sketch_.text(planetSchema().layer(terrainLayer)->choices[terrain].label.text(translator),
                         centre + glm::vec2(34 * scale_, -5 * dot), dot, gold);
        }
    }
}

void ToyView::draw(const Game& game, const Frame& frame, const DisplayOptions& options) {
    const Level& level = levelOf(game);
    size_ = frame.size;
    scale_ = frame.scale;
    safeLeft_ = frame.unsafe.x;
    const auto& toy = static_cast<const Toy&>(game);
    names_.translator = options.translator;
    names_.typeface = options.style.typeface;
    names_.dot = ScreenMetrics(frame).dotFor(Font::lineHeight * scale_, *names_.typeface);
    sketch_.setTypeface(names_.typeface);
    Globe::Options shown;
    shown.orbit = previousOrbit_.blended(globe_->orbit, frame.tickBlend);
    const Camera camera = globe_->camera(level, shown, size_);
    if (!options.backdrop && dragged_ <= clickSlack) {
        shown.pointer = aimsAtMiddle_ && !pointer_ ? std::optional(size_ / 2.0F) : pointer_;
    }
    Aim aim = shown.pointer ? aimAt(toy, camera, *shown.pointer) : Aim();
    if (aim.pin == noEntity && !toy.sculpts()) {
        aim = openPinNearMiddle(toy, camera);
    }
    if (aim.cell != noCell && toy.sculpts()) {
        shown.marker = [&](Cell cell) { return cell == aim.cell ? glm::vec4(1, 1, 1, 0.2F) : glm::vec4(0); };
    }
    globe_->draw(level, shown, frame);
    if (options.backdrop) {
        return;
    }
    drawRoutes(toy, camera);
    for (Flag& flag : flagsOn(toy, camera)) {
        flag.highlighted = flag.entity == aim.pin || (!flag.level.empty() && flag.level == toy.chosenLevel());
        flag.draw(sketch_, scale_, static_cast<float>(frame.seconds));
    }
    if (toy.sculpts()) {
        drawTray(toy.inHand(), aim.button, options.translator);
    }
    sketch_.draw(frame);
}

} // namespace diorama::planet
