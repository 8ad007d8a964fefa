#include "engine/input/TouchControls.h"

#include "engine/render/Sketch.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr Action pause = Action::Count;
constexpr double longPress = 0.45;
/// Lengths are in units: a tenth of a phone's shorter side, and not much more on a larger screen.
constexpr float stickReach = 1.3F;
constexpr float smallButton = 0.62F;

struct ButtonPlace {
    Action action;
    /// From the right edge, and from the top or, if negative, the bottom.
    float right, down, radius;
};

constexpr ButtonPlace buttonPlaces[] = {
    {pause, 0.85F, 0.85F, smallButton},
    {Action::Map, 2.6F, 0.85F, smallButton},
    {Action::NextItem, 0.95F, -4.55F, smallButton},
    {Action::Fire, 1.5F, -2.0F, 1.05F},
    {Action::Use, 3.75F, -1.5F, 0.72F},
    {Action::Secondary, 3.3F, -3.6F, smallButton},
};

float unitOf(const Frame& frame) {
    // The least makes a small button 44 CSS pixels wide.
    const float tenth = static_cast<float>(std::min(frame.size.x, frame.size.y)) / 10;
    return std::clamp(tenth, 36 * frame.scale, 52 * frame.scale);
}

/// The left, top, right and bottom of what neither a notch nor a status bar takes.
glm::vec4 freeArea(const Frame& frame, const ControlScheme& scheme) {
    return {frame.unsafe.x, std::max(frame.unsafe.y, scheme.covered.x),
            static_cast<float>(frame.size.x) - frame.unsafe.z,
            static_cast<float>(frame.size.y) - std::max(frame.unsafe.w, scheme.covered.y)};
}

glm::vec2 tiltOf(glm::vec2 offset, const Frame& frame) {
    return offset / std::max(glm::length(offset), stickReach * unitOf(frame));
}

void drawSymbol(Sketch& sketch, Action action, glm::vec2 centre, float size, Colour ink) {
    const auto stroke = [&](glm::vec2 from, glm::vec2 to) {
        sketch.line(centre + from * size, centre + to * size, size * 0.3F, ink);
    };
    if (action == pause) {
        stroke({-0.45F, -0.7F}, {-0.45F, 0.7F});
        stroke({0.45F, -0.7F}, {0.45F, 0.7F});
    } else if (action == Action::NextItem) {
        for (const float way : {-1.0F, 1.0F}) {
            stroke({-0.9F * way, -0.45F * way}, {0.4F * way, -0.45F * way});
            sketch.polygon(std::array{centre + glm::vec2(1.1F, -0.45F) * way * size,
                                      centre + glm::vec2(0.3F, -1) * way * size,
                                      centre + glm::vec2(0.3F, 0.1F) * way * size},
                           ink);
        }
    } else if (action == Action::Map) {
        for (const glm::vec2 corner :
             {glm::vec2(-0.9F), glm::vec2(0.1F), glm::vec2(-0.9F, 0.1F), glm::vec2(0.1F, -0.9F)}) {
            sketch.rectangle(centre + corner * size, glm::vec2(0.8F * size), ink);
        }
    } else if (action == Action::Use) {
        // A hand.
        sketch.disc(centre + glm::vec2(0.1F, 0.4F) * size, size * 0.62F, ink);
        stroke({-0.3F, 0.6F}, {-0.95F, -0.05F});
        for (const glm::vec2 tip : {glm::vec2(-0.4F, -0.8F), {0, -1}, {0.4F, -0.9F}, {0.78F, -0.55F}}) {
            stroke({0.03F + tip.x * 0.72F, 0.3F}, tip);
        }
    } else {
        sketch.ring(centre, size, size * 0.2F, ink);
        sketch.disc(centre, size * 0.35F, ink);
    }
}

} // namespace

glm::vec2 TouchControls::reachOn(const Frame& frame) {
    return glm::vec2(4.6F, 5.3F) * unitOf(frame);
}

std::vector<TouchControls::Button> TouchControls::buttons(const Frame& frame) const {
    const glm::vec4 area = freeArea(frame, scheme_);
    const float unit = unitOf(frame);
    std::vector<Button> placed;
    for (const ButtonPlace& place : buttonPlaces) {
        if (place.action == pause || scheme_.buttons.has(place.action)) {
            const glm::vec2 corner(area.z, place.down < 0 ? area.w : area.y);
            placed.push_back({place.action, corner + glm::vec2(-place.right, place.down) * unit, place.radius * unit});
        }
    }
    return placed;
}

void TouchControls::release() {
    fingers_.clear();
    gathered_ = {};
}

bool TouchControls::handle(const DeviceEvent& event, const Frame& frame) {
    const auto finger = std::find_if(fingers_.begin(), fingers_.end(), [&](auto& f) { return f.id == event.code; });
    if (event.type == DeviceEvent::Type::TouchDown) {
        const bool isStick =
            layout_ == Layout::Stick && (!scheme_.looks || event.at.x < 0.4F * static_cast<float>(frame.size.x));
        Finger added{event.code,
                     isStick ? Finger::Role::Stick : Finger::Role::Drag,
                     pause,
                     event.at,
                     event.at,
                     frame.seconds,
                     !fingers_.empty()};
        for (const Button& button : buttons(frame)) {
            if (glm::distance(event.at, button.centre) < 1.25F * button.radius) {
                if (button.action == pause) {
                    return true;
                }
                added.role = Finger::Role::Button;
                added.action = button.action;
                gathered_.held.set(button.action);
            }
        }
        for (Finger& other : fingers_) {
            other.strayed = true;
        }
        fingers_.push_back(added);
    } else if (finger != fingers_.end() && event.type == DeviceEvent::Type::TouchMove) {
        move(*finger, event.at, frame);
    } else if (finger != fingers_.end() && event.type == DeviceEvent::Type::TouchUp) {
        if (layout_ == Layout::Pointing && finger->role == Finger::Role::Drag && !finger->strayed) {
            gathered_.pointer = finger->at;
            gathered_.held.set(Action::Fire);
        }
        fingers_.erase(finger);
    }
    return false;
}

void TouchControls::move(Finger& finger, glm::vec2 to, const Frame& frame) {
    finger.strayed = finger.strayed || glm::distance(to, finger.start) > 0.25F * unitOf(frame);
    if (layout_ == Layout::Pointing && fingers_.size() == 2) {
        const glm::vec2 other = fingers_[&finger == fingers_.data() ? 1 : 0].at;
        gathered_.wheel += (glm::distance(to, other) - glm::distance(finger.at, other)) / (0.6F * unitOf(frame));
    } else if (finger.role != Finger::Role::Stick && finger.strayed) {
        // A thumb on a button looks around too, so that one can aim while firing.
        gathered_.motion += (to - finger.at) / frame.scale;
    }
    finger.at = to;
}

void TouchControls::addTo(Controls& controls, const Frame& frame, float lookFactor) {
    constexpr float thumbGain = 3; // A thumb travels less than a mouse.
    for (Finger& finger : fingers_) {
        if (finger.role == Finger::Role::Button) {
            gathered_.held.set(finger.action);
        } else if (finger.role == Finger::Role::Stick) {
            controls.moveStick = tiltOf(finger.at - finger.start, frame) * glm::vec2(1, -1);
        } else if (layout_ == Layout::Pointing) {
            gathered_.pointer = finger.at;
            controls.middleButton = finger.strayed && fingers_.size() == 1;
            if (!finger.strayed && frame.seconds - finger.since > longPress) {
                gathered_.held.set(Action::Secondary);
                finger.strayed = true;
            }
        }
    }
    controls.held.bits |= gathered_.held.bits;
    controls.motion += gathered_.motion * (layout_ == Layout::Stick ? lookFactor * thumbGain : 1);
    controls.wheel += gathered_.wheel;
    controls.pointer = gathered_.pointer;
    gathered_ = {};
}

void TouchControls::draw(Sketch& sketch, const Frame& frame) const {
    const float unit = unitOf(frame);
    const Colour ink = Colour::rgb(0xFFFFFF, 190);
    const auto pad = [&](glm::vec2 centre, float radius, bool pressed) {
        sketch.disc(centre, radius, pressed ? Colour::rgb(0xFFFFFF, 80) : Colour::rgb(0, 120));
        sketch.ring(centre, radius, unit * 0.05F, Colour::rgb(0xFFFFFF, 110));
    };
    for (const Button& button : buttons(frame)) {
        const auto presses = [&](auto& f) { return f.role == Finger::Role::Button && f.action == button.action; };
        pad(button.centre, button.radius, std::any_of(fingers_.begin(), fingers_.end(), presses));
        drawSymbol(sketch, button.action, button.centre, button.radius * 0.45F, ink);
    }
    if (layout_ == Layout::Stick) {
        const glm::vec4 area = freeArea(frame, scheme_);
        glm::vec2 base(area.x + 2 * unit, area.w - 2.3F * unit);
        glm::vec2 tilt(0);
        for (const Finger& finger : fingers_) {
            if (finger.role == Finger::Role::Stick) {
                base = finger.start;
                tilt = tiltOf(finger.at - finger.start, frame);
            }
        }
        pad(base, stickReach * unit, false);
        pad(base + tilt * stickReach * unit, 0.5F * unit, true);
    }
}

} // namespace diorama
