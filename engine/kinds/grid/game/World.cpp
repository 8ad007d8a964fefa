#include "engine/kinds/grid/game/World.h"

#include "engine/core/Hash.h"

#include <algorithm>

namespace diorama::grid {

World::World(const Level& level, Assets& assets) : terrain_(level) {
    resetCells(level);
    resetEntities(std::make_shared<const EntityTable>(level, std::make_shared<const Definitions>(assets)));
}

void World::resetCells(const Level& level) {
    terrain_ = Terrain(level);
    settings_ = std::make_shared<const Properties>(withDefaults(gridSchema().settings, level.settings));
    slidingWalls_.clear();
    ++revision_;
}

void World::resetEntities(std::shared_ptr<const EntityTable> entities) {
    entities_ = std::move(entities);
    states_ = {};
    for (const PlacedEntity& each : entities_->all()) {
        states_.append(EntityState::atStart(each));
    }
    changed_ = {};
    active_ = std::make_shared<std::vector<int>>();
    appearanceHash_ = 0;
}

EntityState& World::edit(int index) {
    EntityState& state = states_.edit(index);
    if (!state.changed) {
        state.changed = true;
        changed_.append(index);
        own(active_).push_back(index);
    }
    return state;
}

void World::toggle(int index) {
    EntityState& state = edit(index);
    state.toggled = !state.toggled;
    appearanceHash_ ^= scramble(entity(index).id);
}

void World::remove(int index) {
    EntityState& state = states_.edit(index);
    if (state.changed) {
        std::erase(own(active_), index);
    } else {
        state.changed = true;
        changed_.append(index);
    }
    state.enter(Phase::Gone);
    if (entity(index).lit) {
        appearanceHash_ ^= scramble(entity(index).id);
    }
}

void World::restore(int index, const EntityState& state) {
    if (state.phase == Phase::Gone) {
        remove(index);
    }
    EntityState& restored = edit(index);
    restored = state;
    restored.changed = true;
    if (state.toggled) {
        appearanceHash_ ^= scramble(entity(index).id);
    }
}

void World::forEachIn(const Area& area, const std::function<void(int)>& visit) const {
    std::vector<int> found;
    entities_->forEachIn(area, [&](int index) {
        if (!state(index).changed) {
            found.push_back(index);
        }
    });
    for (const int index : active()) {
        if (area.contains(placeOf(state(index).position))) {
            found.push_back(index);
        }
    }
    for (const int index : found) {
        visit(index);
    }
}

bool World::isLit(int index) const {
    return entity(index).role() == Role::Lamp ? entity(index).lit != state(index).toggled
                                              : entity(index).lit && state(index).phase != Phase::Gone;
}

int World::propAt(Cell cell) const {
    return entities_->firstAt(
        cell, [&](int index) { return entity(index).type->solid && state(index).phase != Phase::Gone; });
}

int World::switchAt(Cell cell, int side) const {
    return entities_->firstAt(cell, [&](int index) { return entity(index).showsOn(side) && terrain_.isWall(cell); });
}

int World::readySwitchAt(Cell cell, int side) const {
    const int lever = switchAt(cell, side);
    return lever != nothing && (entity(lever).repeats || !state(lever).toggled) ? lever : nothing;
}

} // namespace diorama::grid
