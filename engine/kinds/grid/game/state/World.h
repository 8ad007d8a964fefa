#pragma once

#include "engine/kinds/grid/game/state/ChunkedArray.h"
#include "engine/kinds/grid/game/state/EntityState.h"

namespace diorama::grid {

/// A wall that is moving, or has moved.
struct SlidingWall {
    Cell from = noCell;
    int side = 0;
    /// These two are in cells.
    int distance = 0;
    Fixed progress = {};
    /// Its values in `Terrain::walls` and `Terrain::faces`.
    CellValue wall = 0;
    std::array<CellValue, sideCount> faces{};

    bool isMoving() const { return progress < Fixed::fromInt(distance); }
};

/// A level as play has changed it, without the player. It holds state and finds things in it: the rules are in
/// Passage.h, Links.h and SlidingWalls.h. Making one costs nothing for each cell, and a copy shares what has not
/// changed.
class World {
public:
    World(const Level& level, Assets& assets);

    /// Takes a level's cells and settings, with no wall moved.
    void resetCells(const Level& level);
    /// Takes these entities, each as it was placed.
    void resetEntities(std::shared_ptr<const EntityTable> entities);
    /// Counts the levels that it has taken.
    int revision() const { return revision_; }

    const Properties& settings() const { return *settings_; }
    const Terrain& terrain() const { return terrain_; }
    Terrain& editTerrain() { return terrain_; }
    /// With no heights, thin walls or lifts, all that passes or is seen follows from the plan alone.
    bool isFlat() const { return terrain_.isFlat && entities_->lifts().empty(); }
    const std::vector<SlidingWall>& slidingWalls() const { return slidingWalls_; }
    std::vector<SlidingWall>& editSlidingWalls() { return slidingWalls_; }

    const Definitions& definitions() const { return *entities_->definitions(); }
    const EntityTable& entities() const { return *entities_; }
    const std::shared_ptr<const EntityTable>& sharedEntities() const { return entities_; }
    /// Spawned entities are numbered on from the level's own, and are not among `entities`.
    int entityCount() const { return static_cast<int>(states_.size()); }
    bool isSpawned(int index) const { return index >= placedCount_; }
    const PlacedEntity& entity(int index) const {
        return isSpawned(index) ? *spawned_[index - placedCount_] : (*entities_)[index];
    }
    /// Among the spawned too; `nothing` if there is none.
    int find(EntityId id) const;
    /// Where it is now.
    Cell cellOf(int index) const { return terrain_.cellAt(state(index).position); }
    /// Do not keep the reference across a change to any entity.
    const EntityState& state(int index) const { return states_[index]; }
    /// For changing an entity, which from then on is among `changed` and `active`.
    EntityState& edit(int index);
    /// Flips a switch, a lamp or a sound.
    void toggle(int index);
    /// Takes an entity out of the level.
    void remove(int index);
    /// Puts an entity elsewhere.
    void relocate(int index, FixedVec2 position);
    /// Brings in a new entity, in the place of a spawned one or with `nothing` after all, and returns its number.
    int spawn(PlacedEntity made, int replaced);
    /// Numbers an entity that another world or a save had spawned. It must then be restored or removed.
    int append(PlacedEntity made);
    /// Gives an entity that has not changed yet a state from another world or a save.
    void restore(int index, const EntityState& state);

    /// The entities that have ever changed, in the order in which they first did.
    const ChunkedArray<int>& changed() const { return changed_; }
    /// The same without those that are gone. Only these can move or act.
    const std::vector<int>& active() const { return *active_; }
    /// A list that later changes leave alone.
    std::shared_ptr<const std::vector<int>> activeSnapshot() const { return active_; }
    /// Differs whenever the lamps or the switches do.
    std::uint64_t appearanceHash() const { return appearanceHash_; }

    /// Visits each entity that is now in the area and not gone. A visit may change entities.
    void forEachIn(const Area& area, const std::function<void(int entity)>& visit) const;
    /// The entities that are now in a cell and not gone, creatures apart.
    std::vector<int> entitiesAt(Cell cell) const;
    /// False for nearly every cell that has no door and no solid prop.
    bool mayBlock(Cell cell) const { return entities_->mayBlock(cell) || !looseProps_.empty(); }
    bool isLit(int index) const;
    bool canBeHurt(int index) const { return entity(index).canDie() && state(index).isAlive(); }
    bool isLivingEnemy(int index) const { return entity(index).role() == Role::Enemy && state(index).isAlive(); }
    /// The solid prop that stands in a cell, or `nothing`.
    int propAt(Cell cell) const;
    /// The switch that shows on this side of a wall, or `nothing`.
    int switchAt(Cell cell, int side) const;
    /// The same, unless it is spent.
    int readySwitchAt(Cell cell, int side) const;

private:
    /// These two go round each change that may move an entity to another cell, or change how the cells look.
    void unfile(int index);
    void file(int index);
    std::uint64_t appearanceOf(int index) const;

    Terrain terrain_;
    std::shared_ptr<const Properties> settings_;
    std::vector<SlidingWall> slidingWalls_;
    int revision_ = 0;

    std::shared_ptr<const EntityTable> entities_;
    int placedCount_ = 0;
    ChunkedArray<std::shared_ptr<const PlacedEntity>> spawned_;
    ChunkedArray<EntityState> states_;
    /// In order, those that `entities_` does not find in their cell, creatures apart: the solid ones, and the others.
    std::vector<int> looseProps_;
    std::vector<int> looseItems_;
    ChunkedArray<int> changed_;
    std::shared_ptr<std::vector<int>> active_;
    std::uint64_t appearanceHash_ = 0;
};

} // namespace diorama::grid
