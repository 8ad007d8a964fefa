#pragma once

#include "engine/world/Level.h"
#include "engine/world/Schema.h"

namespace diorama {

/// Difficulties are numbered from 1, the easiest.
constexpr int mostDifficulties = 4;
/// In game.json, their names. In an entity, the digits of those that it is present in; without any, it is in all.
constexpr std::string_view difficultiesKey = "difficulties";
/// The counter that holds the one being played, in a game that has several.
constexpr std::string_view difficultyCounter = "difficulty";

/// `game` is the contents of game.json.
int difficultyCount(const Properties& game);
/// `wanted`, if the game has it, or else the one that the game calls usual.
int difficultyIn(const Properties& game, int wanted);
/// The property of an entity.
PropertySpec difficultiesSpec();
/// Without the entities that are not present in that difficulty.
Level atDifficulty(const Level& level, int difficulty);

} // namespace diorama
