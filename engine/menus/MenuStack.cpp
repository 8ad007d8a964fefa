#include "engine/menus/MenuStack.h"

#include "engine/input/Bindings.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// Moves a list that is too long for the screen, and takes the selection along. Returns whether it is such a list.
bool scroll(MenuPage& menu, const MenuLayout& layout, int rows) {
    const int shown = static_cast<int>(layout.rows.size());
    const int hidden = static_cast<int>(menu.items.size()) - shown;
    if (hidden <= 0 || shown == 0) {
        return false;
    }
    menu.firstItem = std::clamp(layout.firstItem + rows, 0, hidden);
    // The layout keeps the selection this far from the list's ends.
    const int margin = shown > 2 ? 1 : 0;
    menu.selected = std::clamp(menu.selected, menu.firstItem + margin, menu.firstItem + shown - 1 - margin);
    return true;
}

} // namespace

void MenuStack::push(MenuPage menu) {
    while (menu.selected + 1 < static_cast<int>(menu.items.size()) && !menu.items[menu.selected].enabled) {
        ++menu.selected;
    }
    settling_ = empty() ? 3 : 0;
    pages_.push_back(std::move(menu));
    repeating_ = Command::None;
}

void MenuStack::pop() {
    pages_.pop_back();
    repeating_ = Command::None;
}

void MenuStack::clear() {
    pages_.clear();
    finger_.reset();
    sliding_ = false;
}

void MenuStack::refresh(MenuPage menu) {
    menu.selected = std::min(top().selected, static_cast<int>(menu.items.size()) - 1);
    menu.firstItem = top().firstItem;
    pages_.back() = std::move(menu);
}

MenuStack::Command MenuStack::commandOf(int key) {
    constexpr std::pair<std::string_view, Command> commands[] = {
        {"ArrowUp", Command::Up},         {"KeyW", Command::Up},      {"ArrowDown", Command::Down},
        {"KeyS", Command::Down},          {"Tab", Command::Down},     {"ArrowLeft", Command::Left},
        {"KeyA", Command::Left},          {"KeyD", Command::Right},   {"ArrowRight", Command::Right},
        {"Enter", Command::Choose},       {"Space", Command::Choose}, {"Escape", Command::Back},
        {"NumpadEnter", Command::Choose},
    };
    for (const auto& [name, command] : commands) {
        if (name == nameOf(static_cast<Key>(key))) {
            return command;
        }
    }
    return Command::None;
}

MenuStack::Command MenuStack::commandOf(const Gamepad& pad) {
    using Button = Gamepad::Button;
    constexpr float tilt = 0.6F;
    const std::pair<bool, Command> commands[] = {
        {pad.has(Button::South), Command::Choose},
        {pad.has(Button::East), Command::Back},
        {pad.has(Button::Up) || pad.leftStick.y > tilt, Command::Up},
        {pad.has(Button::Down) || pad.leftStick.y < -tilt, Command::Down},
        {pad.has(Button::Left) || pad.leftStick.x < -tilt, Command::Left},
        {pad.has(Button::Right) || pad.leftStick.x > tilt, Command::Right},
    };
    for (const auto& [isGiven, command] : commands) {
        if (isGiven) {
            return command;
        }
    }
    return Command::None;
}

void MenuStack::handle(const DeviceEvent& event, const Frame& frame) {
    using Type = DeviceEvent::Type;
    if (empty()) {
        return;
    }
    if (event.type == Type::KeyDown) {
        press(commandOf(event.code), frame);
    } else if (event.type == Type::KeyUp || event.type == Type::FocusLost || event.type == Type::ButtonUp) {
        repeating_ = Command::None;
        sliding_ = false;
    } else if (event.type == Type::PointerMove && sliding_) {
        slide(event.at, frame);
    } else if (event.type == Type::PointerMove && settling_ == 0) {
        point(event.at, frame);
    } else if (event.type == Type::Wheel && event.at.y != 0) {
        run(event.at.y > 0 ? Command::Up : Command::Down, frame);
    } else if (event.type == Type::ButtonDown && event.code == DeviceEvent::Left && point(event.at, frame)) {
        sliding_ = slide(event.at, frame);
        if (!sliding_) {
            chooseAt(event.at, frame);
        }
    } else {
        handleTouch(event, frame);
    }
}

void MenuStack::handleTouch(const DeviceEvent& event, const Frame& frame) {
    const ScreenMetrics screen(frame);
    const float row = screen.rowHeight * screen.dot;
    if (event.type == DeviceEvent::Type::TouchDown) {
        finger_ = event.at;
        fingerScrolled_ = false;
    } else if (event.type == DeviceEvent::Type::TouchMove && finger_ && std::abs(event.at.y - finger_->y) > row) {
        const int rows = static_cast<int>((finger_->y - event.at.y) / row);
        if (!scroll(pages_.back(), MenuLayout(top(), frame, *typeface), rows)) {
            run(rows < 0 ? Command::Up : Command::Down, frame);
        }
        finger_->y -= static_cast<float>(rows) * row;
        fingerScrolled_ = true;
    } else if (event.type == DeviceEvent::Type::TouchUp) {
        const bool isTap = finger_ && !fingerScrolled_;
        finger_.reset();
        const MenuLayout layout(top(), frame, *typeface);
        if (!isTap || layout.rows.empty()) {
            return;
        }
        const float y = layout.toDots(event.at).y;
        const int page = std::max(1, static_cast<int>(layout.rows.size()) - 1);
        if (point(event.at, frame)) {
            if (!slide(event.at, frame)) {
                chooseAt(event.at, frame);
            }
        } else if (y < layout.rows.front().corner.y) { // The arrows that show that there is more lie here.
            scroll(pages_.back(), layout, -page);
        } else if (y > layout.rows.back().corner.y + screen.rowHeight) {
            scroll(pages_.back(), layout, page);
        }
    }
}

void MenuStack::update(const Gamepad& pad, const Frame& frame) {
    constexpr double repeatInterval = 0.1;
    constexpr double linesPerSecond = 0.9;
    const double elapsed = std::min(frame.seconds - lastUpdate_, 0.25);
    lastUpdate_ = frame.seconds;
    const Command command = commandOf(pad);
    const bool isNew = command != padCommand_;
    padCommand_ = command;
    if (empty()) {
        return;
    }
    settling_ = std::max(0, settling_ - 1);
    const MenuLayout layout(top(), frame, *typeface);
    MenuPage& menu = pages_.back();
    menu.firstItem = layout.firstItem;
    menu.firstLine = std::min<double>(menu.firstLine + elapsed * linesPerSecond, layout.hiddenLines);
    if (isNew) {
        press(command, frame);
    } else if (repeating_ != Command::None) {
        repeatAt_ -= elapsed;
        if (repeatAt_ < 0) {
            repeatAt_ = repeatInterval;
            run(repeating_, frame);
        }
    }
}

void MenuStack::press(Command command, const Frame& frame) {
    constexpr double repeatDelay = 0.55;
    repeating_ = command < Command::Choose ? command : Command::None;
    repeatAt_ = repeatDelay;
    run(command, frame);
}

void MenuStack::run(Command command, const Frame& frame) {
    MenuPage& menu = pages_.back();
    const MenuLayout layout(menu, frame, *typeface);
    const int direction =
        command == Command::Up || command == (layout.isMirrored ? Command::Right : Command::Left) ? -1 : 1;
    const bool isVertical = command == Command::Up || command == Command::Down;
    if (command == Command::Back && menu.back) {
        feedback(false);
        const std::function<void()> back = menu.back; // A copy, since it may close its own page.
        back();
    } else if (command == Command::None || command == Command::Back || menu.items.empty()) {
        return;
    } else if (command == Command::Choose) {
        choose();
    } else if (isVertical && layout.hiddenLines > 0 && menu.items.size() == 1) {
        menu.firstLine = std::floor(std::max(menu.firstLine, 0.0)) + direction;
    } else if (isVertical || menu.style == MenuPage::Style::Bar) {
        step(direction);
    } else if (const MenuItem& item = menu.items[menu.selected]; item.get) {
        const int value = item.get() + direction;
        adjust(item.names.empty() ? value : (value + item.largest + 1) % (item.largest + 1));
    }
}

void MenuStack::step(int direction) {
    MenuPage& menu = pages_.back();
    const int count = static_cast<int>(menu.items.size());
    for (int distance = 1; distance < count; ++distance) {
        if (const int next = (menu.selected + count + direction * distance) % count; menu.items[next].enabled) {
            menu.selected = next;
            feedback(false);
            return;
        }
    }
}

void MenuStack::adjust(int value) {
    const MenuItem item = top().items[top().selected]; // A copy, since it may remake its own page.
    value = std::clamp(value, 0, item.largest);
    if (value != item.get()) {
        item.set(value);
        feedback(false);
    }
}

void MenuStack::choose() {
    const MenuItem item = top().items[top().selected]; // A copy, since it may close its own page.
    if (!item.names.empty()) {
        adjust((item.get() + 1) % (item.largest + 1));
    } else if (item.choose && item.enabled) {
        feedback(true);
        item.choose();
    }
}

void MenuStack::chooseAt(glm::vec2 pixel, const Frame& frame) {
    const MenuLayout layout(top(), frame, *typeface);
    const ScreenBox box = layout.valueBox(layout.rows.front());
    const float along = layout.toDots(pixel).x - box.corner.x;
    const MenuItem& item = top().items[top().selected];
    if (!item.names.empty() && along > -2 * MenuLayout::inset && along < box.size.x / 3) {
        adjust((item.get() + item.largest) % (item.largest + 1));
    } else {
        choose();
    }
}

bool MenuStack::point(glm::vec2 pixel, const Frame& frame) {
    MenuPage& menu = pages_.back();
    const MenuLayout layout(menu, frame, *typeface);
    for (std::size_t row = 0; row < layout.rows.size(); ++row) {
        const int item = layout.firstItem + static_cast<int>(row);
        if (layout.rows[row].contains(layout.toDots(pixel)) && menu.items[item].enabled) {
            if (menu.selected != item) {
                menu.selected = item;
                feedback(false);
            }
            return true;
        }
    }
    return false;
}

bool MenuStack::slide(glm::vec2 pixel, const Frame& frame) {
    const MenuPage& menu = top();
    if (menu.items.empty() || !menu.items[menu.selected].get || !menu.items[menu.selected].names.empty()) {
        return false;
    }
    const MenuLayout layout(menu, frame, *typeface);
    const ScreenBox box = layout.valueBox(layout.rows.front());
    const float part = (layout.toDots(pixel).x - box.corner.x) / box.size.x;
    if (part > -0.2F) {
        adjust(static_cast<int>(std::ceil(part * static_cast<float>(menu.items[menu.selected].largest))));
    }
    return true;
}

} // namespace diorama
