#include "engine/kinds/KindEditor.h"
#include "engine/kinds/grid/editor/GridEditor.h"
#include "engine/kinds/planet/editor/PlanetEditor.h"
#include "engine/kinds/tank/editor/TankEditor.h"

namespace diorama {

// Apart from the list of kinds, so that the player links none of these.
std::span<const KindEditor* const> allKindEditors() {
    static const std::vector<const KindEditor*> editors{&grid::gridEditor(), &planet::planetEditor(),
                                                        &tank::tankEditor()};
    return editors;
}

} // namespace diorama
