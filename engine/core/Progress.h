#pragma once

#include "engine/core/Result.h"

#include <atomic>

namespace diorama {

/// Shared between long work and whoever waits for it, on any threads.
class Progress {
public:
    /// For the work: says how far it is, from 0 to 1, and fails once it should stop.
    Result<> reach(double fraction) {
        fraction_ = static_cast<float>(fraction);
        if (cancelled_) {
            return fail(Message::tr("cancelled"));
        }
        return {};
    }

    float fraction() const { return fraction_; }
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }

    /// For a check of a level: leave out whether it can be won, which reads all of it. Set before the work starts.
    bool skipsVerdict = false;

private:
    std::atomic<float> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace diorama
