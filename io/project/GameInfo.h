#pragma once

#include "engine/core/Colour.h"
#include "engine/play/Campaign.h"
#include "engine/world/Level.h"
#include "io/project/Project.h"

namespace diorama {

/// What game.json says about the game around the levels, with defaults filled in.
struct GameInfo {
    explicit GameInfo(const Project& project);

    std::string title;
    std::string author;
    std::string ending;
    std::string credits;
    Colour accent;
    std::vector<std::string> levels;
    /// One of `levels`, or empty.
    std::string worldMap;
    /// The level behind the title screen. Empty only if there are no levels.
    std::string titleLevel;
    /// A sound's path, or empty for the title level's own music.
    std::string titleMusic;
    /// The name of the folder of saves.
    std::string saveName;
    /// The folder that the game had before it got an id of its own, or empty.
    std::string formerSaveName;
    /// By a level's path, its name in menus.
    Properties levelNames;
    /// By a menu's or a status bar's English text, what to show in its place.
    Properties text;
    /// All of game.json's keys but the levels.
    Properties settings;

    /// The listed level with this path, file name or name in menus, in any letter case; or empty.
    std::string findLevel(std::string_view name) const;
    std::string nameOf(std::string_view level) const;
    /// The listed levels that the pins of the world map lead to.
    std::vector<std::string> pinnedOn(const Level& map) const;
    /// `map` is the world map, if there is one.
    Campaign::Plan planWith(const Level& map) const;
    /// Puts `text` in place, and does no more: see `GameText`.
    Message::Translator translator() const;
};

constexpr Colour defaultAccent = Colour::rgb(0xFFC24A);
/// The property with which an entity of the world map leads to a level.
constexpr std::string_view pinnedLevelKey = "level";
constexpr std::string_view menuMoveSound = "sounds/menu_move.sound.json";
constexpr std::string_view menuChooseSound = "sounds/menu_choose.sound.json";

/// As much of any text as can be a file's name on every system.
std::string safeFileName(std::string_view text);
/// As "aux" and "NUL.png" are.
bool isDeviceOnWindows(std::string_view name);

} // namespace diorama
