#include "engine/render/QualityGovernor.h"

#include "engine/render/Gl.h"

#include <algorithm>
#include <array>

namespace diorama {
namespace {

struct QualityStep {
    Frame::Quality quality;
    float detail;
};

constexpr std::array<QualityStep, 6> qualitySteps{{{Frame::Quality::Full, 1},
                                                   {Frame::Quality::Full, 0.25F},
                                                   {Frame::Quality::Fast, 1},
                                                   {Frame::Quality::Fast, 0.5F},
                                                   {Frame::Quality::Fast, 0.25F},
                                                   {Frame::Quality::Fast, 0.125F}}};
constexpr int bestFastStep = 2;

/// Of drawing one frame, in seconds. Showing it takes time too, so 30 frames a second allow less than a thirtieth.
constexpr double ampleTime = 0.009;
constexpr double tooLong = 0.022;
constexpr double farTooLong = 0.1;
constexpr std::size_t framesTimed = 6;

/// glFinish does not wait in a browser.
void waitForGpu(const Frame& frame) {
    Colour pixel;
    frame.bind();
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
}

} // namespace

QualityGovernor::QualityGovernor(bool hasGpu, bool startsFull)
    : best_(hasGpu ? 0 : bestFastStep), step_(startsFull ? best_ : bestFastStep) {}

int QualityGovernor::stepFor(QualityChoice choice) const {
    if (choice == QualityChoice::Automatic) {
        return step_;
    }
    return choice == QualityChoice::High ? 0 : bestFastStep;
}

Frame::Quality QualityGovernor::quality(QualityChoice choice) const {
    return qualitySteps[stepFor(choice)].quality;
}

bool QualityGovernor::isTimingDue(double now) {
    constexpr double lateGap = 1.0 / 34;
    constexpr int manyLateFrames = 6;
    const bool isLate = now - std::exchange(lastFrameAt_, now) > lateGap;
    lateFrames_ = std::clamp(lateFrames_ + (isLate ? 2 : -1), 0, 2 * manyLateFrames);
    if (!judgedAt_) {
        return true;
    }
    const double since = now - *judgedAt_;
    return !timings_.empty() || (lateFrames_ >= manyLateFrames && since > 1.5) ||
           (step_ > best_ && now > retryAt_ && since > 10);
}

void QualityGovernor::draw(Frame frame, QualityChoice choice, const std::function<double()>& clock,
                           const std::function<void(const Frame&)>& drawFrame) {
    frame.quality = quality(choice);
    frame.detail = qualitySteps[stepFor(choice)].detail;
    if (choice != QualityChoice::Automatic || !isTimingDue(clock())) {
        drawFrame(frame);
        return;
    }
    waitForGpu(frame);
    const double began = clock();
    drawFrame(frame);
    waitForGpu(frame);
    timings_.push_back(clock() - began);
    // The first frames of a level or a step compile shaders and make meshes, so it takes three to be sure.
    const bool isHopeless = timings_.size() >= 3 && *std::min_element(timings_.begin(), timings_.end()) > farTooLong;
    if (timings_.size() == framesTimed || isHopeless) {
        judge(clock());
    }
}

void QualityGovernor::judge(double now) {
    std::sort(timings_.begin(), timings_.end());
    const double usual = timings_[(timings_.size() - 1) / 2];
    const int before = step_;
    if (usual > tooLong) {
        step_ = std::max(step_ + 1, usual > farTooLong ? bestFastStep : 0);
        step_ = std::min(step_, static_cast<int>(qualitySteps.size()) - 1);
        retryAt_ = now + retryWait_;
        retryWait_ *= step_ == before ? 1 : 2;
    } else if (usual < ampleTime && now >= retryAt_) {
        step_ = std::max(step_ - 1, best_);
    }
    timings_.clear();
    lateFrames_ = 0;
    judgedAt_ = step_ == before ? std::optional(now) : std::nullopt;
}

} // namespace diorama
