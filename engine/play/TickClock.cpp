#include "engine/play/TickClock.h"

#include "engine/play/Game.h"

#include <algorithm>
#include <cmath>

namespace diorama {

int TickClock::advance(double seconds) {
    constexpr double longestStall = 0.25;
    constexpr double averagedFrames = 32;
    // How far the frame's period may be from whole ticks. It takes more to leave step than to enter it.
    constexpr double toEnterStep = 0.03;
    constexpr double toLeaveStep = 0.05;
    // Over a half, or jitter would add a tick in one frame and take it back in the next.
    constexpr double mostOwed = 0.9;
    constexpr double roundingError = 1e-6;

    const double passed = std::clamp(seconds, 0.0, longestStall) * ticksPerSecond;
    owed_ += passed;
    // One slow frame says little about the screen.
    framePeriod_ += std::min(passed - framePeriod_, 1.0) / averagedFrames;
    const double ticksPerFrame = std::max(1.0, std::round(framePeriod_));
    isInStep_ = std::abs(framePeriod_ - ticksPerFrame) < (isInStep_ ? toLeaveStep : toEnterStep);

    double due = ticksPerFrame;
    if (!isInStep_) {
        due = std::ceil(owed_ - roundingError);
    } else if (std::abs(owed_ - ticksPerFrame) > mostOwed) {
        due = std::round(owed_);
    }
    due = std::max(due, 0.0);
    owed_ -= due;
    return static_cast<int>(due);
}

float TickClock::blend() const {
    return isInStep_ ? 1 : static_cast<float>(std::clamp(1 + owed_, 0.0, 1.0));
}

} // namespace diorama
