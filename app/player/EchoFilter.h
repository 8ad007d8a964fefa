#pragma once

#include "engine/input/DeviceEvent.h"
#include "engine/render/Frame.h"

#include <string>

namespace diorama {

/// Tells the presses that were meant for a screen which has gone: the second half of a double click on a menu, or the
/// firing that goes on after a level has ended.
class EchoFilter {
public:
    /// Takes each click, touch and press of the key that fires, with the name of the screen that it comes to.
    bool isEcho(const DeviceEvent& press, const std::string& screen, bool isPlaying, const Frame& frame);

private:
    /// The last press that counted.
    DeviceEvent last_;
    std::string screen_;
    bool wasPlaying_ = false;
    double countedAt_ = 0;
    /// Echoes included.
    double pressedAt_ = 0;
};

} // namespace diorama
