#pragma once

#include "engine/input/Gamepad.h"
#include "engine/render/Frame.h"

namespace diorama {

class Mixer;

struct DeviceEvent {
    /// The web port's script uses these numbers.
    enum class Type : std::uint8_t {
        KeyDown, ///< `code` is a `Key`. A held key does not repeat.
        KeyUp,
        ButtonDown, ///< `code` is a `MouseButton`.
        ButtonUp,
        PointerMove,
        PointerLeave,
        Motion,    ///< `at` is how far the mouse moved, in logical pixels, whether or not it is held.
        Wheel,     ///< `at.y` is notches away from the player.
        TouchDown, ///< `code` tells fingers apart.
        TouchMove,
        TouchUp,
        FocusLost,
        Quit,
    };
    enum MouseButton : std::uint8_t { Left, Middle, Right };

    Type type = Type::Quit;
    int code = 0;
    /// In the frame's pixels.
    glm::vec2 at{};
};

/// All that the player asks of a system, once its window is open and its GL context is current.
class Platform {
public:
    Platform() = default;
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    virtual ~Platform() = default;

    /// What has happened since the last call.
    virtual std::vector<DeviceEvent> takeEvents() = 0;
    virtual Gamepad gamepad() = 0;
    /// The window's size, and the time on a steady clock.
    virtual Frame frame() = 0;
    virtual void topUpAudio(Mixer& mixer) = 0;

    virtual bool isFullScreen() = 0;
    virtual void setFullScreen(bool fullScreen) = 0;
    /// Hides the pointer and keeps it in the window. Called only with a change.
    virtual void holdPointer(bool held) = 0;
    /// A page in a browser cannot.
    virtual bool canQuit() const { return true; }

    /// A file of this game's saves; nothing if there is none.
    virtual Result<std::optional<std::string>> readSave(const std::string& name) = 0;
    /// Atomic.
    virtual Result<> writeSave(const std::string& name, std::string_view bytes) = 0;
    virtual Result<> renameSave(const std::string& name, const std::string& newName) = 0;
    /// Gives the player a file to keep or send, and returns where they will find it.
    virtual Result<std::string> handOver(const std::string& name, std::string_view bytes) = 0;
    virtual void log(const std::string& line) = 0;
};

} // namespace diorama
