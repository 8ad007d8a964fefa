#pragma once

#include "engine/core/Fixed.h"
#include "engine/core/Value.h"

namespace diorama::tank {

/// Both in the order of their tag's choices.
enum class Task : std::uint8_t { Destroy, Defend, ReachGoal };
enum class Weather : std::uint8_t { Sunny, Rainy, Thunderstorm };

/// What a level's tags ask of the game.
struct Mission {
    Task task = Task::Destroy;
    Weather weather = Weather::Sunny;
    int tanksToDestroy = 0;
    int ticksToDefend = 0;
    Fixed difficulty;

    static Mission of(const Properties& settings);
};

} // namespace diorama::tank
