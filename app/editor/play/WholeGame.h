#pragma once

#include "app/editor/files/Workspace.h"
#include "app/player/Shell.h"
#include "app/player/sdl/SdlAudio.h"
#include "widgets/viewport/DrawingContext.h"

namespace diorama {

/// The project played in the player's own shell, with its open levels as they are edited. Its saves last only as long
/// as it does. It goes on from level to level, and so outlasts each `Playtest` that shows it.
class WholeGame final : private Platform {
public:
    /// The project has a level. GL's entry points have been found.
    WholeGame(Workspace& workspace, std::shared_ptr<DrawingContext> drawing, SdlAudio& audio, Launch launch);
    ~WholeGame() override;

    const Launch& launch() const { return launch_; }
    Shell& shell() { return *shell_; }
    /// Of the level that it is in; empty if it has none, as after a failure.
    Path levelFile();
    bool wantsPointerHeld() const { return holdsPointer_; }

    void send(const DeviceEvent& event);
    void setGamepads(const Gamepads& pads) { pads_ = pads; }
    /// The next `draw` takes up the project's settings, pictures and texts as they are then.
    void noteProjectChange() { isStale_ = true; }
    /// Lets time pass at the next `draw`.
    void addSeconds(double seconds) { frame_.seconds += seconds; }
    /// Runs and draws one frame. A level that this leads to is loaded at once.
    void draw(const Frame& frame);

private:
    void adoptProject();
    std::vector<DeviceEvent> takeEvents() override { return std::exchange(events_, {}); }
    Gamepads gamepads() override { return pads_; }
    Frame frame() override { return frame_; }
    void topUpAudio(Mixer& mixer) override { audio_.topUp(mixer); }
    bool isFullScreen() override { return false; }
    void setFullScreen(bool /*fullScreen*/) override {}
    void holdPointer(bool held) override { holdsPointer_ = held; }
    Result<std::optional<std::string>> readSave(const std::string& name) override;
    Result<> writeSave(const std::string& name, std::string_view bytes) override;
    Result<> renameSave(const std::string& name, const std::string& newName) override;
    Result<> removeSave(const std::string& name) override;
    Result<std::string> exportFile(const std::string& name, std::string_view bytes) override;
    void log(const std::string& /*line*/) override {}

    Workspace& workspace_;
    std::shared_ptr<DrawingContext> drawing_;
    SdlAudio& audio_;
    Launch launch_;
    PackedGame game_;
    std::vector<DeviceEvent> events_;
    Gamepads pads_;
    Frame frame_;
    std::map<std::string, std::string> saves_;
    bool holdsPointer_ = false;
    bool isStale_ = false;
    std::optional<Shell> shell_;
};

} // namespace diorama
