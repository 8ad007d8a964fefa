#include "tests/app/player/Player.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/archive/Archive.h"
#include "io/export/GamePacker.h"

namespace diorama::test {

using Type = DeviceEvent::Type;

Frame ScriptedPlatform::frame() {
    Frame frame = window.frame(windowSize);
    frame.seconds = seconds;
    return frame;
}

void ScriptedPlatform::topUpAudio(Mixer& mixer) {
    for (const float sample : mixer.topUp(0)) {
        loudest = std::max(loudest, std::abs(sample));
    }
}

Result<std::optional<std::string>> ScriptedPlatform::readSave(const std::string& name) {
    return saves.contains(name) ? std::optional(saves.at(name)) : std::nullopt;
}

Result<> ScriptedPlatform::writeSave(const std::string& name, std::string_view bytes) {
    if (diskIsFull) {
        return fail(Message::verbatim("the disk is full"));
    }
    saves[name] = bytes;
    return {};
}

Result<> ScriptedPlatform::renameSave(const std::string& name, const std::string& newName) {
    return writeSave(newName, saves.at(name)).map([&] { saves.erase(name); });
}

Result<> ScriptedPlatform::removeSave(const std::string& name) {
    saves.erase(name);
    return {};
}

Result<std::string> ScriptedPlatform::exportFile(const std::string& name, std::string_view bytes) {
    exported = bytes;
    return name;
}

Player::Player() {
    useGl();
    system.emplace();
    project.settings.set("id", "small");
    // Synthesising the real music would be most of each test's time.
    for (const Path& music : std::filesystem::directory_iterator(folder / "sounds/music")) {
        must(writeFile(music, must(readFile(folder / "sounds/step.sound.json"))));
    }
}

Player::~Player() {
    CHECK(takeGlError() == 0);
}

void Player::start(const std::string& level) {
    save();
    shell.reset();
    Progress progress;
    const PackedArchive packed = must(packGame(std::make_shared<FolderSource>(std::vector{folder}), progress));
    game = must(PackedGame::open(must(Archive::open(packed.bytes))));
    shell.emplace(*system, *game, Launch{level});
    run();
}

void Player::run(int frames) {
    for (; frames > 0 || shell->isLoading(); --frames) {
        system->seconds += 0.25;
        shell->update(system->frame());
    }
    REQUIRE_FALSE(shell->failure());
}

void Player::runUntil(const std::string& wanted) {
    for (int frame = 0; frame < 100 && screen() != wanted; ++frame) {
        run();
    }
    REQUIRE(screen() == wanted);
}

void Player::send(Type type, int code, glm::vec2 at) {
    system->events.push_back({type, code, at});
}

void Player::setKey(std::string_view name, bool down) {
    REQUIRE(keyFromName(name) != Key::None);
    send(down ? Type::KeyDown : Type::KeyUp, static_cast<int>(keyFromName(name)));
}

void Player::type(std::string_view names) {
    for (const std::string_view name : splitWords(names)) {
        setKey(name, true);
        setKey(name, false);
    }
    run();
}

void Player::select(std::string_view label) {
    CAPTURE(label, screen());
    REQUIRE_FALSE(shell->menus().empty());
    const MenuPage& page = shell->menus().top();
    for (std::size_t step = 0; page.items[page.selected].label != label; ++step) {
        REQUIRE(step < page.items.size());
        type("ArrowDown");
    }
}

void Player::choose(std::string_view label) {
    select(label);
    type("Enter");
}

ScreenBox Player::selectedRow() {
    const MenuPage& page = shell->menus().top();
    const MenuLayout layout(page, system->frame(), *shell->menus().typeface);
    const ScreenBox& row = layout.rows.at(page.selected - layout.firstItem);
    return {row.corner * layout.screen.dot, row.size * layout.screen.dot};
}

void Player::tap(Gamepad::Button button) {
    system->pad.press(button);
    run();
    system->pad = {};
    run();
}

void Player::click(glm::vec2 at) {
    send(Type::PointerMove, 0, at);
    send(Type::ButtonDown, DeviceEvent::Left, at);
    send(Type::ButtonUp, DeviceEvent::Left, at);
    run();
}

void Player::touch(glm::vec2 at) {
    send(Type::TouchDown, 7, at);
    send(Type::TouchUp, 7, at);
    run();
}

void Player::win() {
    setKey("KeyW", true);
    runUntil("won");
    setKey("KeyW", false);
}

Value Player::saved(const std::string& name) const {
    return must(parseJson(system->saves.at(game->info().saveName + "/" + name)));
}

} // namespace diorama::test
