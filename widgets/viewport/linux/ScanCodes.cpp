#include "widgets/viewport/ScanCodes.h"

namespace diorama {

Key keyFromNativeCode(unsigned code) {
    // X11 and Wayland number a key by Linux's event code plus 8.
    return keyFromEvdev(static_cast<int>(code) - 8);
}

} // namespace diorama
