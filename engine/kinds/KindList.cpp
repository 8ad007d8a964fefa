#include "engine/kinds/Kind.h"
#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/planet/PlanetKind.h"
#include "engine/kinds/tank/TankKind.h"

#include <array>

namespace diorama {

std::span<const Kind* const> allKinds() {
#ifdef DIORAMA_ONLY_KIND
    // A player of one kind: the linker leaves out the others, since nothing else names them.
    static const std::array kinds{&DIORAMA_ONLY_KIND()};
#else
    static const std::array kinds{&grid::gridKind(), &planet::planetKind(), &tank::tankKind()};
#endif
    return kinds;
}

} // namespace diorama
