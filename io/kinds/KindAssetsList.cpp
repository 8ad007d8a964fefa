#include "io/kinds/KindAssets.h"
#include "io/kinds/grid/GridAssets.h"
#include "io/kinds/planet/PlanetAssets.h"
#include "io/kinds/tank/TankAssets.h"

namespace diorama {

std::span<const KindAssets> allKindAssets() {
    static const std::vector<KindAssets> kinds{gridAssets(), planetAssets(), tankAssets()};
    return kinds;
}

} // namespace diorama
