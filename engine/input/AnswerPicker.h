#pragma once

#include "engine/input/Bindings.h"
#include "engine/input/DeviceEvent.h"
#include "engine/input/Gamepad.h"

#include <vector>

namespace diorama {

/// Takes from the devices the presses that answer a question, so that they do not also act in the game. What was down
/// before the question came stays the game's.
class AnswerPicker {
public:
    /// In the frame's pixels.
    struct Area {
        glm::vec2 low{};
        glm::vec2 high{};
    };

    /// Where each answer shows. With none, there is no question.
    void offer(std::vector<Area> answers);
    /// From 0: the one that Use would pick.
    int highlighted() const { return highlighted_; }

    /// Returns whether it took the event.
    bool handle(const DeviceEvent& event, const Bindings& bindings, bool isPointerFree);
    /// `pressed` has the buttons that have just gone down. Returns those that it took.
    std::uint16_t handle(const Gamepad& pressed);
    /// The answer that was picked, from 1, or 0. The question is then over, until one is offered again.
    int take();
    void forgetPick() { picked_ = 0; }

private:
    int count() const { return static_cast<int>(answers_.size()); }
    void moveHighlight(int steps);
    bool handleKey(Key key, const Bindings& bindings);
    /// Highlights the answer there, and returns whether there is one.
    bool pointAt(glm::vec2 point);

    std::vector<Area> answers_;
    int highlighted_ = 0;
    int picked_ = 0;
    /// Part of a notch, from a wheel that turns smoothly.
    float wheel_ = 0;
};

} // namespace diorama
