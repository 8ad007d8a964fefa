#include "engine/kinds/grid/editor/views/ShownWorld.h"

#include "engine/kinds/grid/game/LevelEdits.h"

namespace diorama::grid {

const World& ShownWorld::of(Level level) {
    if (blank_.size() != level.surface->cellCount()) {
        blank_ = Layer(level.surface->cellCount());
        bright_ = Layer(level.surface->cellCount(), brightestLight);
    }
    for (auto& [key, layer] : level.layers) {
        if (hidden_.contains(key)) {
            layer = key == "light" ? bright_ : blank_;
        }
    }
    if (hidden_.contains("entities")) {
        level.entities = {};
    }
    if (world_) {
        adoptLevel(*world_, level, assets_);
    } else {
        world_.emplace(level, assets_);
    }
    return *world_;
}

} // namespace diorama::grid
