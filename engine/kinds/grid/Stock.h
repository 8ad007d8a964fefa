#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

/// The assets that the rules themselves name. A project changes one by replacing its file.
namespace diorama::grid::stock {

constexpr std::string_view door = "textures/door.png";
constexpr std::string_view barredDoor = "textures/bars.png";
constexpr std::string_view glassDoor = "textures/window_glass.png";
constexpr std::array<std::string_view, 3> lockedDoors{"textures/door_red.png", "textures/door_green.png",
                                                      "textures/door_blue.png"};
constexpr std::string_view doorFrame = "textures/door_frame.png";
constexpr std::string_view switchOff = "textures/switch_off.png";
constexpr std::string_view switchOn = "textures/switch_on.png";

constexpr std::array<std::string_view, 3> keys{"sprites/key_red.sprite.json", "sprites/key_green.sprite.json",
                                               "sprites/key_blue.sprite.json"};
constexpr std::string_view exit = "sprites/exit_beacon.sprite.json";
constexpr std::string_view teleporter = "sprites/teleporter.sprite.json";
constexpr std::string_view droppedAmmo = "sprites/ammo.sprite.json";
constexpr std::string_view explosion = "sprites/explosion.sprite.json";
constexpr std::string_view puff = "sprites/puff.sprite.json";
constexpr std::string_view face = "sprites/face.sprite.json";

/// A project may lack it, and wading is then silent.
constexpr std::string_view splash = "sounds/splash.sound.json";

enum class SoundId : std::uint8_t {
    Empty,
    PushWall,
    Teleport,
    Secret,
    Key,
    Ammo,
    Weapon,
    Hurt,
    Die,
    Step,
    Explosion,
    MissileHit,
    Ricochet,
    Message,
    Win,
    Lose,
};
/// In the order of `SoundId`.
constexpr std::array<std::string_view, 16> soundNames{
    "empty",      "push_wall", "teleport",  "secret",     "pickup_key", "pickup_ammo", "pickup_weapon", "player_hurt",
    "player_die", "step",      "explosion", "plasma_hit", "ricochet",   "message",     "win",           "lose"};

inline std::string soundPath(std::string_view name) {
    return std::string("sounds/").append(name).append(".sound.json");
}

} // namespace diorama::grid::stock
