#include "engine/kinds/Kind.h"
#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/planet/PlanetKind.h"
#include "engine/kinds/tank/TankKind.h"

namespace diorama {

std::span<const Kind* const> allKinds() {
    static const std::vector<const Kind*> kinds{&grid::gridKind(), &planet::planetKind(), &tank::tankKind()};
    return kinds;
}

} // namespace diorama
