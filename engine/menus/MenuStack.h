#pragma once

#include "engine/core/Typeface.h"
#include "engine/input/DeviceEvent.h"
#include "engine/input/Gamepad.h"
#include "engine/menus/MenuLayout.h"
#include "engine/render/Frame.h"

namespace diorama {

/// The open pages of the menus, of which the last shows and answers the keyboard, the mouse, fingers and gamepads.
class MenuStack {
public:
    /// Called as the selection moves, and with true as something is chosen.
    std::function<void(bool chosen)> feedback;
    /// The one that the pages are drawn in.
    std::shared_ptr<const Typeface> typeface = Typeface::builtIn();

    bool empty() const { return pages_.empty(); }
    const MenuPage& top() const { return pages_.back(); }
    /// Selects its first item that is enabled, unless it names another.
    void push(MenuPage menu);
    void pop();
    void clear();
    /// Puts another in the top page's place, with the same selection.
    void refresh(MenuPage menu);

    /// Whether a menu takes this key as a choice.
    static bool chooses(int key) { return commandOf(key) >= Command::Choose; }

    void handle(const DeviceEvent& event, const Frame& frame);
    /// Called every frame, also with no page open: it must see which buttons were down already.
    void update(const Gamepad& pad, const Frame& frame);

private:
    enum class Command : std::uint8_t { None, Up, Down, Left, Right, Choose, Back };

    static Command commandOf(int key);
    static Command commandOf(const Gamepad& pad);
    void press(Command command, const Frame& frame);
    void run(Command command, const Frame& frame);
    void step(int direction);
    void adjust(int value);
    void choose();
    /// The same, but a setting's first arrow steps back.
    void chooseAt(glm::vec2 pixel, const Frame& frame);
    /// Selects the item at `pixel`, and says whether there is one.
    bool point(glm::vec2 pixel, const Frame& frame);
    /// Sets the selected slider to where `pixel` is, and says whether it is one.
    bool slide(glm::vec2 pixel, const Frame& frame);
    void handleTouch(const DeviceEvent& event, const Frame& frame);

    std::vector<MenuPage> pages_;
    Command repeating_ = Command::None;
    double repeatAt_ = 0;
    Command padCommand_ = Command::None;
    double lastUpdate_ = 0;
    bool sliding_ = false;
    /// Frames until the pointer selects. One that a game has just let go of jumps, and must not land on Restart.
    int settling_ = 0;
    /// Where a finger that is down last scrolled from, and whether it has.
    std::optional<glm::vec2> finger_;
    bool fingerScrolled_ = false;
};

} // namespace diorama
