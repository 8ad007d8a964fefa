#pragma once

namespace diorama {

/// Turns the time between frames into ticks, at the game's rate on any screen and without drift.
///
/// Where a frame lasts a whole number of ticks, as at 60 Hz, each frame gets that number despite jitter, and shows the
/// newest tick. At any other rate, frames show the game between its last two ticks.
class TickClock {
public:
    /// How many ticks are due now that a frame of `seconds` has passed. A long stall is dropped, not caught up on.
    int advance(double seconds);
    /// For `Frame::tickBlend`, once the ticks that are due have run.
    float blend() const;

private:
    /// In ticks: the time that has passed less the ticks that were given, always between -1 and 1.
    double owed_ = 0;
    /// In ticks: the length of a frame, averaged over the last half second or so.
    double framePeriod_ = 1;
    bool isInStep_ = true;
};

} // namespace diorama
