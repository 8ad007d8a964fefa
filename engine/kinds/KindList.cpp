#include "engine/kinds/Kind.h"
#include "engine/kinds/grid/GridKind.h"

namespace diorama {

std::span<const Kind* const> allKinds() {
    static const std::vector<const Kind*> kinds{&grid::gridKind()};
    return kinds;
}

} // namespace diorama
