#include "engine/kinds/grid/game/state/World.h"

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
    placedCount_ = entities_->size();
    spawned_ = {};
    looseProps_.clear();
    looseItems_.clear();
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

int World::find(EntityId id) const {
    if (const int placed = entities_->find(id); placed != nothing) {
        return placed;
    }
    for (int index = placedCount_; index < entityCount(); ++index) {
        if (entity(index).id == id) {
            return index;
        }
    }
    return nothing;
}

std::uint64_t World::appearanceOf(int index) const {
    const Role role = entity(index).role();
    if (role != Role::Switch && role != Role::Lamp && !entity(index).lit) {
        return 0;
    }
    const EntityState& now = state(index);
    return Hasher().add(entity(index).id, now.toggled, now.phase == Phase::Gone, now.position).value();
}

void World::unfile(int index) {
    appearanceHash_ ^= appearanceOf(index);
    std::erase(entity(index).type->solid ? looseProps_ : looseItems_, index);
}

void World::file(int index) {
    appearanceHash_ ^= appearanceOf(index);
    const PlacedEntity& filed = entity(index);
    if (state(index).phase != Phase::Gone && !filed.type->isCreature() &&
        (isSpawned(index) || cellOf(index) != filed.cell)) {
        std::vector<int>& loose = filed.type->solid ? looseProps_ : looseItems_;
        loose.insert(std::lower_bound(loose.begin(), loose.end(), index), index);
    }
}

void World::toggle(int index) {
    unfile(index);
    EntityState& state = edit(index);
    state.toggled = !state.toggled;
    file(index);
}

void World::remove(int index) {
    unfile(index);
    EntityState& state = states_.edit(index);
    if (state.changed) {
        std::erase(own(active_), index);
    } else {
        state.changed = true;
        changed_.append(index);
    }
    state.enter(Phase::Gone);
    file(index);
}

void World::relocate(int index, FixedVec2 position) {
    unfile(index);
    edit(index).position = position;
    file(index);
}

int World::append(PlacedEntity made) {
    states_.append(EntityState::atStart(made));
    spawned_.append(std::make_shared<const PlacedEntity>(std::move(made)));
    const int index = entityCount() - 1;
    file(index);
    return index;
}

int World::spawn(PlacedEntity made, int replaced) {
    if (replaced == nothing) {
        const int index = append(std::move(made));
        edit(index);
        return index;
    }
    unfile(replaced);
    states_.edit(replaced) = EntityState::atStart(made);
    states_.edit(replaced).changed = true;
    spawned_.edit(replaced - placedCount_) = std::make_shared<const PlacedEntity>(std::move(made));
    file(replaced);
    // It acts when the one before it did, which is the order that a save keeps.
    active_ = std::make_shared<std::vector<int>>();
    for (std::size_t order = 0; order < changed_.size(); ++order) {
        if (state(changed_[order]).phase != Phase::Gone) {
            active_->push_back(changed_[order]);
        }
    }
    return replaced;
}

void World::restore(int index, const EntityState& state) {
    if (state.phase == Phase::Gone) {
        remove(index);
    }
    unfile(index);
    EntityState& restored = edit(index);
    restored = state;
    restored.changed = true;
    file(index);
}

std::vector<int> World::entitiesAt(Cell cell) const {
    std::vector<int> found;
    const auto consider = [&](int index) {
        if (state(index).phase != Phase::Gone && cellOf(index) == cell && !entity(index).type->isCreature()) {
            found.push_back(index);
        }
    };
    for (const EntityTable::Occupant occupant : entities_->at(cell)) {
        consider(occupant.entity);
    }
    std::for_each(looseProps_.begin(), looseProps_.end(), consider);
    std::for_each(looseItems_.begin(), looseItems_.end(), consider);
    return found;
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
    return entity(index).lit != (entity(index).isSwitched() && state(index).toggled) &&
           state(index).phase != Phase::Gone;
}

int World::propAt(Cell cell) const {
    const auto standsThere = [&](int index) {
        return entity(index).type->solid && state(index).phase != Phase::Gone && cellOf(index) == cell;
    };
    const auto loose = std::find_if(looseProps_.begin(), looseProps_.end(), standsThere);
    return loose != looseProps_.end() ? *loose : entities_->firstAt(cell, standsThere);
}

int World::switchAt(Cell cell, int side) const {
    return entities_->firstAt(cell, [&](int index) {
        return entity(index).role() == Role::Switch && entity(index).showsOn(side) && terrain_.isWall(cell) &&
               state(index).phase != Phase::Gone;
    });
}

int World::readySwitchAt(Cell cell, int side) const {
    const int lever = switchAt(cell, side);
    return lever != nothing && (entity(lever).repeats || !state(lever).toggled) ? lever : nothing;
}

} // namespace diorama::grid
