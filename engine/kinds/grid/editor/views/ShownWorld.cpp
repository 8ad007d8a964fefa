#include "engine/kinds/grid/editor/views/ShownWorld.h"

#include "engine/kinds/grid/game/RuleHost.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"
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

World asPlayed(World shown, const World& played) {
    if (shown.terrain().grid->width() != played.terrain().grid->width() ||
        shown.terrain().walls.size() != played.terrain().walls.size()) {
        return shown;
    }
    for (SlidingWall wall : played.slidingWalls()) {
        // The plan has only whole cells, so one that is on its way lies in the nearest.
        wall.distance = std::min(wall.distance, (wall.progress + Fixed::fromInt(1) / 2).floor());
        wall.progress = Fixed::fromInt(wall.distance);
        if (wall.distance > 0) {
            resumeSlidingWall(shown, wall);
            Terrain& terrain = shown.editTerrain();
            terrain.flags.set(wall.from, terrain.flags[wall.from] & ~flag::pushWall);
        }
    }
    for (std::size_t order = 0; order < played.changed().size(); ++order) {
        const int index = played.changed()[order];
        if (played.entity(index).brightness > 0) {
            const int own =
                played.isSpawned(index) ? shown.append(played.entity(index)) : shown.find(played.entity(index).id);
            if (own != nothing) {
                shown.restore(own, played.state(index));
            }
        }
    }
    return shown;
}

} // namespace diorama::grid
