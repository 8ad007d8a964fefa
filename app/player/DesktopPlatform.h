#pragma once

#include "engine/play/Platform.h"
#include "io/files/Files.h"

#include <span>

namespace diorama {

struct PlayerCall;

/// What Linux and Windows share: a command line, saves as files, and a loop of our own.
class DesktopPlatform : public Platform {
public:
    /// The whole program. Returns its exit status.
    int run(std::span<const std::string> arguments);

    Result<std::optional<std::string>> readSave(const std::string& name) override;
    Result<> writeSave(const std::string& name, std::string_view bytes) override;
    Result<> renameSave(const std::string& name, const std::string& newName) override;
    Result<> removeSave(const std::string& name) override;
    Result<std::string> exportFile(const std::string& name, std::string_view bytes) override;
    void log(const std::string& line) override;

protected:
    /// In logical pixels, where the screen has room.
    static constexpr glm::ivec2 windowSize{1280, 720};

    /// Leaves a GL context current, with its entry points loaded.
    virtual Result<> openWindow(const std::string& title, bool visible) = 0;
    virtual void present() = 0;
    /// Of the screen that the window is on, in hertz; 0 if that is unknown.
    virtual int refreshRate() = 0;
    virtual void sleep(double seconds) = 0;
    /// Shows a box and waits for it, unless someone can read the log.
    virtual void alert(const std::string& text) = 0;
    virtual Path programPath() const = 0;
    /// Where programs keep their user's data.
    virtual Path dataFolder() const = 0;

private:
    Result<Path> archiveBeside() const;
    Result<> play(const PlayerCall& call);

    /// It holds each game's folder of saves.
    Path saveFolder_;
    Path replayFolder_;
    /// A person waits for a window to open, or has it before them.
    bool wantsWindow_ = false;
};

} // namespace diorama
