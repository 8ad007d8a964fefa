#include "engine/kinds/grid/editor/views/ShownWorld.h"

#include "engine/kinds/grid/game/RuleHost.h"
#include "engine/kinds/grid/game/state/LevelEdits.h"

namespace diorama::grid {

const World& ShownWorld::of(Level level) {
    for (const LayerSpec& spec : gridSchema().layers) {
        if (hidden_.contains(spec.partOf.empty() ? spec.key : spec.partOf)) {
            const CellValue value = spec.key == "light" ? brightestLight : spec.initial;
            if (plain_[value].size() != level.surface->cellCount()) {
                plain_[value] = Layer(level.surface->cellCount(), value);
            }
            level.layer(spec.key) = plain_[value];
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

const World& ShownWorld::of(Level level, const Ghost& ghost) {
    if (ghost.level && ghost.level->surface == level.surface) {
        level.layers = ghost.level->layers;
    }
    return of(std::move(level));
}

const std::shared_ptr<const logic::Program>& ShownWorld::program() {
    if (!program_) {
        program_ = programOf(ruled_, world_->definitions(), assets_);
    }
    return program_;
}

} // namespace diorama::grid
