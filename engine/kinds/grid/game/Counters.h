#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

/// The player's counters, whether the game keeps them, as it does health, or the rules do. Names are in lower case.
namespace diorama::grid {

/// One of `builtInCounters`; nothing for any other.
std::optional<int> builtInCounter(const Player& player, std::string_view name);
/// `value` is within the counter's limits. Less health is a wound, and any health revives one who has just died.
void setBuiltInCounter(Tick& tick, std::string_view name, int value);

int counterOf(const GameState& game, const std::string& name);
Properties countersOf(const GameState& game);
/// A counter's upper limit.
int mostOf(const GameState& game, std::string_view name);
/// What the player is shown of a counter: its label, or else its name in words.
std::string labelOf(const GameState& game, const std::string& name);
/// Brings `Player::keys` into line with the counters that are the level's own keys.
void refreshKeys(GameState& game);
/// Takes health, against which nothing that the player wears is any help.
void woundPlayer(Tick& tick, int damage);
/// These two stop at the counter's limits.
void setCounter(Tick& tick, const std::string& name, std::int64_t value);
void addToCounter(Tick& tick, const std::string& name, int amount);

} // namespace diorama::grid
