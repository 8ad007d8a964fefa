#include "io/import/KindImports.h"
#include "io/kinds/grid/import/GridImports.h"
#include "io/kinds/planet/import/PlanetImports.h"
#include "io/kinds/tank/import/TankImports.h"

namespace diorama {

std::span<const KindImports> allKindImports() {
    static const std::vector<KindImports> kinds{gridImports(), planetImports(), tankImports()};
    return kinds;
}

} // namespace diorama
