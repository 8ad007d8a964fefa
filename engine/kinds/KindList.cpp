#include "engine/kinds/Kind.h"

namespace diorama {

std::span<const Kind* const> allKinds() {
    static const std::vector<const Kind*> kinds{};
    return kinds;
}

} // namespace diorama
