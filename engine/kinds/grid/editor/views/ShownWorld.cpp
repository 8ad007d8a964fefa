#include "engine/kinds/grid/editor/views/ShownWorld.h"

#include "engine/kinds/grid/game/RuleHost.h"
#include "engine/kinds/grid/game/state/LevelEdits.h"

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
    if (revision_ != assets_.revision() || !(ruled_.entities == level.entities) || ruled_.settings != level.settings) {
        revision_ = assets_.revision();
        ruled_.entities = level.entities;
        ruled_.settings = level.settings;
        program_.reset();
    }
    return *world_;
}

const std::shared_ptr<const logic::Program>& ShownWorld::program() {
    if (!program_) {
        program_ = programOf(ruled_, world_->definitions(), assets_);
    }
    return program_;
}

} // namespace diorama::grid
