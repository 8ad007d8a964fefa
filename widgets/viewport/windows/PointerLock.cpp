#include "widgets/viewport/PointerLock.h"

namespace diorama {

std::unique_ptr<PointerLock> PointerLock::create(const Handles& /*handles*/, const Moved& /*moved*/) {
    return nullptr;
}

} // namespace diorama
