#pragma once

#include "engine/input/DeviceEvent.h"
#include "engine/input/Input.h"
#include "engine/render/Frame.h"

namespace diorama {

class Sketch;

/// On-screen controls. They stay hidden until the screen is touched.
class TouchControls {
public:
    enum class Layout : std::uint8_t {
        /// A stick under the left thumb, dragging on the right to look, and buttons.
        Stick,
        /// A tap is a click and a long press a right click; dragging spins, and pinching zooms.
        Pointing,
    };

    /// A button as it lies on a frame, in pixels. The pause button's action is `Action::Count`.
    struct Button {
        Action action = Action::Count;
        glm::vec2 centre{};
        float radius = 0;
    };

    void setLayout(Layout layout) { layout_ = layout; }
    void setScheme(const ControlScheme& scheme) { scheme_ = scheme; }
    /// Those that the scheme has a use for, clear of its status bar.
    std::vector<Button> buttons(const Frame& frame) const;
    /// How many pixels the stick and the buttons reach from the lower corners.
    static glm::vec2 reachOn(const Frame& frame);
    /// Lets go of everything.
    void release();
    /// Returns whether the pause button was pressed.
    bool handle(const DeviceEvent& event, const Frame& frame);
    /// Called once a tick.
    void addTo(Controls& controls, const Frame& frame, float lookFactor);
    void draw(Sketch& sketch, const Frame& frame) const;

private:
    struct Finger {
        enum class Role : std::uint8_t { Button, Stick, Drag };

        int id = 0;
        Role role = Role::Drag;
        Action action = Action::Count;
        glm::vec2 start{};
        glm::vec2 at{};
        double since = 0;
        /// It has moved or been joined by another, so lifting it is no tap.
        bool strayed = false;
    };

    void move(Finger& finger, glm::vec2 to, const Frame& frame);

    Layout layout_ = Layout::Stick;
    ControlScheme scheme_;
    std::vector<Finger> fingers_;
    Controls gathered_;
};

} // namespace diorama
