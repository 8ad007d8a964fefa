#pragma once

#include "engine/core/Fixed.h"
#include "engine/core/Value.h"

namespace diorama::tank {

/// Both in the order of their tag's choices.
enum class Task : std::uint8_t { Destroy, Defend, ReachGoal, Rules, Versus };
enum class Weather : std::uint8_t { Sunny, Rainy, Thunderstorm };

/// Some tanks of one type, which come one after another. Words are in lower case.
struct Wave {
    int count = 0;
    std::string type;
    /// The name of the points that they come from; any spawn if empty.
    std::string at;
    /// It begins once no enemy is left, once a counter is above 0, and then after a pause.
    bool waitsForClear = false;
    std::string after;
    int pause = 0;
    /// What one of them carries, and which, from 1.
    std::string bonus;
    int carrier = 0;
    /// What rules call them.
    std::string name;
    /// The digits of the game's difficulties in which it comes; all if empty.
    std::string difficulties;
};

/// What a level's tags ask of the game.
struct Mission {
    Task task = Task::Destroy;
    Weather weather = Weather::Sunny;
    int tanksToDestroy = 0;
    int ticksToDefend = 0;
    Fixed difficulty;
    /// 0 leaves it to the difficulty.
    int tanksAtOnce = 0;
    /// With none, tanks are drawn by chance.
    std::vector<Wave> waves = {};

    static Mission of(const Properties& settings);

    /// Keeps the waves of one of the game's difficulties, and makes each step from its usual one a quarter harder.
    void suit(int chosen, int usual);

    /// Whether the game supplies the points that the level lacks.
    bool needsBase() const { return task == Task::Destroy || task == Task::Defend; }
    bool needsSpawns() const { return task < Task::Rules || !waves.empty(); }
};

Weather weatherOf(const Properties& settings);

} // namespace diorama::tank
