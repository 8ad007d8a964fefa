#include "app/player/EchoFilter.h"

#include <glm/geometric.hpp>

namespace diorama {

bool EchoFilter::isEcho(const DeviceEvent& press, const std::string& screen, bool isPlaying, const Frame& frame) {
    constexpr double doubleClick = 0.45;
    constexpr double firingGap = 0.7;
    constexpr double longestFiring = 4;
    constexpr float samePlace = 60;
    const bool isTouch = press.type == DeviceEvent::Type::TouchDown;
    // A held mouse has no place.
    const bool isNear = (wasPlaying_ && !isTouch) || glm::distance(press.at, last_.at) < samePlace * frame.scale;
    const bool repeats = press.type == last_.type && (isTouch || press.code == last_.code) && isNear;
    const bool isSoon =
        wasPlaying_ ? !isPlaying && frame.seconds - pressedAt_ < firingGap && frame.seconds - countedAt_ < longestFiring
                    : frame.seconds - countedAt_ < doubleClick;
    const bool echoes = repeats && isSoon && screen != screen_;
    pressedAt_ = frame.seconds;
    if (!echoes) {
        last_ = press;
        screen_ = screen;
        wasPlaying_ = isPlaying;
        countedAt_ = frame.seconds;
    }
    return echoes;
}

} // namespace diorama
