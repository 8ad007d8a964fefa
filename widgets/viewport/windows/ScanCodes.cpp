#include "widgets/viewport/ScanCodes.h"

namespace diorama {

Key keyFromNativeCode(unsigned code) {
    // An extended key has 0x100 added in Qt 6.4, and 0xE000 in later ones.
    return keyFromScanCode(static_cast<int>(code & 0xFF), code > 0xFF);
}

} // namespace diorama
