#pragma once

#include "engine/core/Progress.h"

#include <cstdint>
#include <limits>

namespace diorama::grid {

/// Bounds a search by its work and not by the clock, so that every machine comes to the same verdict. The unit is one
/// cell of a flood, about 30 ns.
class Budget {
public:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
    /// What a tick of the game and the bot costs, besides its entities.
    static constexpr int tickCost = 50;

    /// `progress` outlives it.
    Budget(std::int64_t work, const Progress& progress) : left_(work), progress_(progress) {}

    void spend(std::size_t work) { left_ -= static_cast<std::int64_t>(work); }
    std::int64_t left() const { return left_; }
    /// Also once the work is cancelled.
    bool isSpent() const { return left_ <= 0 || progress_.cancelled(); }
    const Progress& progress() const { return progress_; }

private:
    std::int64_t left_;
    const Progress& progress_;
};

} // namespace diorama::grid
