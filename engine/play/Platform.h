#pragma once

#include "engine/input/DeviceEvent.h"
#include "engine/input/Gamepad.h"
#include "engine/render/Frame.h"

namespace diorama {

class Mixer;

/// All that the player asks of a system, once its window is open and its GL context is current.
class Platform {
public:
    Platform() = default;
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    virtual ~Platform() = default;

    /// What has happened since the last call.
    virtual std::vector<DeviceEvent> takeEvents() = 0;
    virtual Gamepads gamepads() = 0;
    /// The user's, as in "pt-BR" or "ru_RU.UTF-8"; may be empty.
    virtual std::string language() { return {}; }
    /// The window's size, and the time on a steady clock.
    virtual Frame frame() = 0;
    virtual void topUpAudio(Mixer& mixer) = 0;

    virtual bool isFullScreen() = 0;
    virtual void setFullScreen(bool fullScreen) = 0;
    /// Hides the pointer and keeps it in the window. Called only with a change.
    virtual void holdPointer(bool held) = 0;
    /// A browser holds the pointer and plays sound only after a key or a click.
    virtual bool refusesPointer() { return false; }
    virtual bool refusesSound() { return false; }
    /// A browser may take the GL context away, and give an empty one back.
    virtual bool hasGraphics() { return true; }
    /// For the window, where an export cannot put it into the program or the page.
    virtual void setIcon(const Image& /*icon*/) {}
    /// A page in a browser cannot.
    virtual bool canQuit() const { return true; }

    /// Nothing if there is no such save. `name` is a game's folder, a slash and a file's name.
    virtual Result<std::optional<std::string>> readSave(const std::string& name) = 0;
    /// Atomic.
    virtual Result<> writeSave(const std::string& name, std::string_view bytes) = 0;
    virtual Result<> renameSave(const std::string& name, const std::string& newName) = 0;
    /// One that is not there is no failure.
    virtual Result<> removeSave(const std::string& name) = 0;
    /// Gives the player a file to keep or send, and returns where they will find it.
    virtual Result<std::string> exportFile(const std::string& name, std::string_view bytes) = 0;
    /// A page in another site's frame is not told when its download is forbidden.
    virtual bool isSureOfExports() const { return true; }
    virtual void log(const std::string& line) = 0;
};

} // namespace diorama
