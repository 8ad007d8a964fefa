#include "engine/input/TouchControls.h"

#include "engine/render/Sketch.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr Action pause = Action::Count;
constexpr double longPress = 0.45;
/// Lengths are in units, of which the screen's shorter side has ten.
constexpr float stickReach = 1.1F;

struct TouchButton {
    Action action;
    /// From the right edge, and from the top or, if negative, the bottom.
    float right, down, radius;
    bool whenPointing;
};

constexpr TouchButton buttons[] = {
    {pause, 0.8F, 0.8F, 0.5F, true},          {Action::NextItem, 0.8F, 2.1F, 0.5F, true},
    {Action::Map, 2.1F, 0.8F, 0.5F, false},   {Action::Fire, 1.6F, -2.9F, 1.0F, false},
    {Action::Use, 3.6F, -2.2F, 0.65F, false},
};

float unitOf(const Frame& frame) {
    return static_cast<float>(std::min(frame.size.x, frame.size.y)) / 10;
}

glm::vec2 centreOf(const TouchButton& button, const Frame& frame) {
    const glm::vec2 corner(static_cast<float>(frame.size.x) - frame.unsafe.z,
                           button.down < 0 ? static_cast<float>(frame.size.y) - frame.unsafe.w : frame.unsafe.y);
    return corner + glm::vec2(-button.right, button.down) * unitOf(frame);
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
        stroke({-0.3F, -0.7F}, {0.4F, 0});
        stroke({0.4F, 0}, {-0.3F, 0.7F});
    } else if (action == Action::Map) {
        for (const glm::vec2 corner :
             {glm::vec2(-0.9F), glm::vec2(0.1F), glm::vec2(-0.9F, 0.1F), glm::vec2(0.1F, -0.9F)}) {
            sketch.rectangle(centre + corner * size, glm::vec2(0.8F * size), ink);
        }
    } else if (action == Action::Fire) {
        sketch.ring(centre, size, size * 0.2F, ink);
        sketch.disc(centre, size * 0.35F, ink);
    } else {
        stroke({0, -0.8F}, {0, 0.2F});
        sketch.disc(centre + glm::vec2(0, 0.8F * size), size * 0.22F, ink);
    }
}

} // namespace

void TouchControls::release() {
    fingers_.clear();
    gathered_ = {};
}

bool TouchControls::handle(const DeviceEvent& event, const Frame& frame) {
    const auto finger = std::find_if(fingers_.begin(), fingers_.end(), [&](auto& f) { return f.id == event.code; });
    if (event.type == DeviceEvent::Type::TouchDown) {
        const bool isStick = layout_ == Layout::Stick && event.at.x < 0.4F * static_cast<float>(frame.size.x);
        Finger added{event.code,
                     isStick ? Finger::Role::Stick : Finger::Role::Drag,
                     pause,
                     event.at,
                     event.at,
                     frame.seconds,
                     !fingers_.empty()};
        for (const TouchButton& button : buttons) {
            if ((layout_ == Layout::Stick || button.whenPointing) &&
                glm::distance(event.at, centreOf(button, frame)) < 1.25F * button.radius * unitOf(frame)) {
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
        sketch.disc(centre, radius, pressed ? Colour::rgb(0xFFFFFF, 80) : Colour::rgb(0, 80));
        sketch.ring(centre, radius, unit * 0.05F, Colour::rgb(0xFFFFFF, 110));
    };
    for (const TouchButton& button : buttons) {
        if (layout_ == Layout::Stick || button.whenPointing) {
            const auto presses = [&](auto& f) { return f.role == Finger::Role::Button && f.action == button.action; };
            pad(centreOf(button, frame), button.radius * unit, std::any_of(fingers_.begin(), fingers_.end(), presses));
            drawSymbol(sketch, button.action, centreOf(button, frame), button.radius * unit * 0.45F, ink);
        }
    }
    if (layout_ == Layout::Stick) {
        glm::vec2 base(frame.unsafe.x + 2.2F * unit, static_cast<float>(frame.size.y) - frame.unsafe.w - 3 * unit);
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
