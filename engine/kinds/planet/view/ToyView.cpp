#include "engine/kinds/planet/view/ToyView.h"

#include "engine/kinds/planet/game/Toy.h"
#include "engine/kinds/planet/view/PinPath.h"
#include "engine/kinds/planet/view/RoundTypeface.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// In points. A press that moves further is a drag.
constexpr float clickSlack = 6;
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
    if (const ToyControls::Button* button = controls_.buttonAt(pixel)) {
        return {noCell, noEntity, button};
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
        controls_.learn(ToyControls::Lesson::Zoom);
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

    controls_.device = controls.device;
    Input input;
    for (const Action action :
         {Action::NextItem, Action::PreviousItem, Action::Item1, Action::Item2, Action::Item3, Action::Item4,
          Action::Item5, Action::Item6, Action::Undo, Action::Redo, Action::Picture}) {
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
        if (aim.button == nullptr) {
            input.held.set(aim.pin != noEntity && button == Action::Fire ? Action::Use : button);
        } else if (aim.button->item) {
            input.item = static_cast<std::uint8_t>(*aim.button->item + 1);
        } else {
            input.held.set(aim.button->action);
        }
    }
    wantsPicture_ = wantsPicture_ || input.held.has(Action::Picture);
    input.held.set(Action::Picture, false);
    learnFrom(input);
    return input;
}

void ToyView::learnFrom(const Input& input) {
    using Lesson = ToyControls::Lesson;
    if (input.target != noCell && (input.held.has(Action::Fire) || input.held.has(Action::Secondary))) {
        controls_.learn(input.held.has(Action::Fire) ? Lesson::Build : Lesson::Dig);
    }
    if (input.held.has(Action::Undo)) {
        controls_.learn(Lesson::Undo);
    }
}

void ToyView::draw(const Game& game, const Frame& frame, const DisplayOptions& options) {
    const Level& level = levelOf(game);
    size_ = frame.size;
    scale_ = frame.scale;
    const auto& toy = static_cast<const Toy&>(game);
    names_.translator = options.translator;
    names_.typeface = smoothed(options.style.typeface);
    names_.dot = nameDot * scale_;
    sketch_.setTypeface(names_.typeface);
    if (!options.backdrop) {
        controls_.layOut(toy, frame, options.savesPictures);
    }
    if (!options.backdrop && toy.sculpts()) {
        controls_.prepare(toy, globe_->follow(level).kit(), names_.assets.revision(), sketch_);
    }
    Globe::Options shown;
    shown.seconds = static_cast<double>(toy.ticks()) / ticksPerSecond;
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
        controls_.draw(toy, aim.button, options.translator, frame.seconds, sketch_);
    }
    sketch_.draw(frame);
}

} // namespace diorama::planet
