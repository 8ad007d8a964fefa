#pragma once

#include "engine/render/Frame.h"

#include <functional>
#include <vector>

namespace diorama {

/// Saves hold these numbers.
enum class QualityChoice : std::uint8_t { Automatic, Low, High };

/// Chooses the quality and the detail of frames by how long they take.
///
/// The time between frames cannot tell a slow GPU from a slow screen, and waiting for the GPU costs time itself. So a
/// few frames in a row are timed to their end: at first, when frames come late, and now and then below the best step.
class QualityGovernor {
public:
    /// `hasGpu` is a guess: without one, full quality is never tried. It is the first to be tried with `startsFull`.
    QualityGovernor(bool hasGpu, bool startsFull);

    /// Calls `drawFrame` with `frame` at the quality that `choice` comes to. `clock` gives seconds.
    void draw(Frame frame, QualityChoice choice, const std::function<double()>& clock,
              const std::function<void(const Frame&)>& drawFrame);
    Frame::Quality quality(QualityChoice choice) const;

private:
    int stepFor(QualityChoice choice) const;
    bool isTimingDue(double now);
    void judge(double now);

    /// Places in the list of steps, which starts with the best.
    int best_;
    int step_;
    std::vector<double> timings_;
    std::optional<double> judgedAt_;
    double lastFrameAt_ = 0;
    int lateFrames_ = 0;
    /// After a step has proved too slow, the wait before a better one is tried grows each time.
    double retryAt_ = 0;
    double retryWait_ = 20;
};

} // namespace diorama
