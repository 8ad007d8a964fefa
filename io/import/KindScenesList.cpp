#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/tank/TankKind.h"
#include "io/import/KindScenes.h"
#include "io/kinds/grid/import/GridGeometry.h"
#include "io/kinds/tank/import/SceneUpdate.h"
#include "io/kinds/tank/import/TankScene.h"

namespace diorama {

KindScenes scenesOf(const Level& level) {
    if (&kindOf(level) == &tank::tankKind()) {
        return {tank::sceneOf, tank::updatedFromScene, tank::stampOf, tank::stampIn};
    }
    return {&kindOf(level) == &grid::gridKind() ? grid::geometryOf : nullptr};
}

} // namespace diorama
