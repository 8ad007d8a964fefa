#pragma once

#include "engine/input/AnswerPicker.h"
#include "engine/input/Bindings.h"
#include "engine/input/Gamepad.h"
#include "engine/input/TouchControls.h"

#include <bitset>

namespace diorama {

/// Gathers the keyboard, the mouse, fingers and gamepads into each tick's `Controls`.
///
/// Where there is room for a second player, the second gamepad is theirs. So is the only one once its Select is
/// pressed, and so are their keys once they have joined.
class PlayerInput {
public:
    const Bindings& bindings() const { return bindings_; }
    const Bindings& secondBindings() const { return secondBindings_; }
    /// Whether a player would use this key now.
    bool binds(Key key) const { return bindings_.actionOf(key) || (hasRoomForTwo_ && secondBindings_.actionOf(key)); }
    /// The mouse's movement is multiplied by `mouseFactor`.
    void configure(const Bindings& bindings, const Bindings& secondBindings, float mouseFactor);
    /// Pushing the mouse or the stick away looks down.
    void setLookInverted(bool inverted) { isLookInverted_ = inverted; }
    void setPlayers(int joined, int most);
    TouchControls& touch() { return touch_; }
    AnswerPicker& answers() { return answers_; }

    /// Notes which device is in the player's hand, from an event that may be a menu's.
    void noteDevice(const DeviceEvent& event);
    Device device() const { return device_; }
    bool usesTouch() const { return device_ == Device::Touch; }
    /// Whether the system has hidden the pointer and holds it in the window.
    void setPointerHeld(bool held) { isPointerHeld_ = held; }

    void handle(const DeviceEvent& event);
    /// As `handle`, with fingers too. Returns whether one pressed the pause button.
    bool handle(const DeviceEvent& event, const Frame& frame);
    void setGamepads(const Gamepads& pads);
    /// The gamepad's buttons that are down now count for nothing until they are let go, since a menu has used them.
    void ignoreHeldButtons() { ignoredButtons_ = merged(pads_).buttons; }

    /// The state since the last call. With `mouseLooks`, the mouse's movement counts only while the pointer is held.
    Controls take(const Frame& frame, bool mouseLooks);
    /// The second player's, before `take`. Until they have joined, it has only Fire.
    Controls peekSecond() const;
    /// Lets go of keys, mouse buttons and fingers, as when their releases will go elsewhere.
    void release();
    /// Drops the presses and the movement since the last `take`. What is still down stays down.
    void forgetGathered();

private:
    void gather(const DeviceEvent& event);
    /// Of both the keys and the mouse buttons that are down.
    Actions heldActions() const;
    Actions heldBySecond() const;
    Gamepad gamepadOf(int player) const;

    Bindings bindings_ = Bindings::standard();
    Bindings secondBindings_ = Bindings::standardForSecond();
    float mouseFactor_ = 1;
    std::bitset<256> keys_;
    std::bitset<3> buttons_;
    /// What has happened since `take`, presses that are over again included.
    Controls gathered_;
    Actions gatheredBySecond_;
    TouchControls touch_;
    AnswerPicker answers_;
    Gamepads pads_;
    bool hasRoomForTwo_ = false;
    bool hasSecond_ = false;
    /// The first gamepad is the second player's, and the first player has the keyboard.
    bool padsAreSwapped_ = false;
    std::uint16_t ignoredButtons_ = 0;
    Device device_ = Device::Mouse;
    bool isLookInverted_ = false;
    bool isPointerHeld_ = false;
};

} // namespace diorama
