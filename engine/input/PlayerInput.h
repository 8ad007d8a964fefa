#pragma once

#include "engine/play/Options.h"
#include "engine/play/Platform.h"

#include <bitset>

namespace diorama {

/// Gathers the keyboard's and the mouse's events into each tick's `Controls`.
class PlayerInput {
public:
    void handle(const DeviceEvent& event, const Options& options);
    /// The state since the last call.
    Controls take();
    /// Lets go of everything, as when the focus is lost and releases will go elsewhere.
    void release();

private:
    /// Both the keys and the mouse buttons that are down.
    Actions held(const Bindings& bindings) const;

    std::bitset<256> keys_;
    std::bitset<3> buttons_;
    Actions held_;
    Controls gathered_;
};

} // namespace diorama
