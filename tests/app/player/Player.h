#pragma once

#include "app/player/Shell.h"
#include "engine/render/Texture.h"
#include "tests/support/SmallGame.h"

namespace diorama::test {

/// A system whose devices, clock and saves are values that a test sets and reads.
struct ScriptedPlatform final : Platform {
    std::vector<DeviceEvent> takeEvents() override { return std::exchange(events, {}); }
    Gamepads gamepads() override { return {pad, {}}; }
    std::string language() override { return systemLanguage; }
    Frame frame() override;
    void topUpAudio(Mixer& mixer) override;
    bool isFullScreen() override { return fullScreen; }
    void setFullScreen(bool on) override { fullScreen = on && allowsFullScreen; }
    bool refusesPointer() override { return holdsPointer && !allowsPointerAndSound; }
    bool refusesSound() override { return !allowsPointerAndSound; }
    bool hasGraphics() override { return !isContextLost; }
    bool isSureOfExports() const override { return !isFramed; }
    void holdPointer(bool held) override { holdsPointer = held; }
    Result<std::optional<std::string>> readSave(const std::string& name) override;
    Result<> writeSave(const std::string& name, std::string_view bytes) override;
    Result<> renameSave(const std::string& name, const std::string& newName) override;
    Result<> removeSave(const std::string& name) override;
    Result<std::string> exportFile(const std::string& name, std::string_view bytes) override;
    void log(const std::string& line) override { logged += line + "\n"; }

    static constexpr glm::ivec2 size{320, 240};
    glm::ivec2 windowSize = size;
    std::vector<DeviceEvent> events;
    Gamepad pad;
    std::string systemLanguage;
    double seconds = 0;
    /// The largest sample so far.
    float loudest = 0;
    bool fullScreen = false;
    bool holdsPointer = false;
    bool diskIsFull = false;
    bool allowsFullScreen = true;
    bool allowsPointerAndSound = true;
    bool isContextLost = false;
    bool isFramed = false;
    std::map<std::string, std::string> saves;
    std::string exported;
    std::string logged;
    RenderTarget window;
};

/// The player's shell on the packed small game.
class Player : public SmallGame {
public:
    Player();
    ~Player();

    /// Packs the project as it is now and starts the game, or starts it again with the saves that it has.
    void start(const std::string& level = {});
    /// Runs frames of a quarter of a second each, and then on until nothing is loading.
    void run(int frames = 1);
    void runUntil(const std::string& wanted);
    void send(DeviceEvent::Type type, int code = 0, glm::vec2 at = {});
    void setKey(std::string_view name, bool down);
    /// Presses and releases keys, given by their names.
    void type(std::string_view names);
    /// Moves to the open menu's item with this label, by keys; and chooses it.
    void select(std::string_view label);
    void choose(std::string_view label);
    /// In pixels, of the selected item's row.
    ScreenBox selectedRow();
    void tap(Gamepad::Button button);
    void click(glm::vec2 at);
    void touch(glm::vec2 at);
    /// Holds Forward until the level is won.
    void win();
    std::string screen() const { return shell->screen(); }
    Image picture() { return system->frame().read(); }
    Value saved(const std::string& name) const;

    std::optional<ScriptedPlatform> system;
    std::unique_ptr<PackedGame> game;
    std::optional<Shell> shell;
};

} // namespace diorama::test
