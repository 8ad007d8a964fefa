#pragma once

#include "engine/input/Bindings.h"

namespace diorama {

/// From what Qt calls a key's native scan code on this system.
Key keyFromNativeCode(unsigned code);

} // namespace diorama
