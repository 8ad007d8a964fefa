#include "engine/kinds/grid/game/Spawning.h"

#include "engine/kinds/grid/game/movement/Passage.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// Of spawned creatures. The oldest makes way, so that endless waves cost no more than the first.
constexpr int mostBodies = 64;

/// Null once the rules have forgotten it.
const logic::Spawned* spawnedRecord(const GameState& game, EntityId id) {
    const std::vector<logic::Spawned>& known = game.rules.state().spawned;
    const auto found = std::partition_point(known.begin(), known.end(), [&](auto& each) { return each.id < id; });
    return found != known.end() && found->id == id ? &*found : nullptr;
}

/// `nothing` if there is none.
int reusableNumber(const GameState& game) {
    const World& world = game.world;
    int bodies = 0;
    int oldest = nothing;
    for (int index = world.entities().size(); index < world.entityCount(); ++index) {
        const Phase phase = world.state(index).phase;
        if ((phase != Phase::Gone && phase != Phase::Dead) || spawnedRecord(game, world.entity(index).id) != nullptr) {
            continue;
        }
        if (phase == Phase::Gone) {
            return index;
        }
        ++bodies;
        oldest = oldest == nothing || world.entity(index).id < world.entity(oldest).id ? index : oldest;
    }
    return bodies >= mostBodies ? oldest : nothing;
}

FixedVec2 spotFor(const World& world, const Definition& type, FixedVec2 near) {
    const Terrain& terrain = world.terrain();
    const FixedVec2 spot = nearestFreeSpot(world, near);
    // What is solid blocks the middle of its cell.
    return type.solid ? terrain.centre(terrain.cellAt(spot)) : spot;
}

void countAsAdded(GameState& game, const Definition& type, int count) {
    game.added.kills += type.role == Role::Enemy ? count : 0;
    game.added.treasures += type.treasure ? count : 0;
}

} // namespace

bool spawnEntity(Tick& tick, EntityId id, const Definition& type, FixedVec2 at, Angle angle) {
    GameState& game = tick.game;
    World& world = game.world;
    const logic::Spawned* record = spawnedRecord(game, id);
    if (!type.canBeSpawned() || record == nullptr) {
        return false;
    }
    PlacedEntity made = PlacedEntity::spawned(id, type.key, spotFor(world, type, at), angle, world.definitions(),
                                              *world.terrain().grid);
    made.name = record->name;
    made.keyBits |= world.entities().keysGivenBy(type);
    const int index = world.spawn(std::move(made), reusableNumber(game));
    countAsAdded(game, type, 1);
    if (type.role == Role::Enemy) {
        world.edit(index).enter(Phase::Chasing);
    }
    return true;
}

void removeEntity(Tick& tick, int index) {
    World& world = tick.game.world;
    if (world.entity(index).role() == Role::Door) {
        world.edit(index).open = Fixed::fromInt(1);
        world.edit(index).heldOpen = true;
    }
    countAsAdded(tick.game, *world.entity(index).type, -1);
    world.remove(index);
}

void teleportEntity(Tick& tick, int index, FixedVec2 to) {
    World& world = tick.game.world;
    const Definition& type = *world.entity(index).type;
    const bool isThere = type.solid && world.cellOf(index) == world.terrain().cellAt(to);
    if (type.isPortable() && !isThere) {
        world.relocate(index, spotFor(world, type, to));
        world.edit(index).walks = false;
    }
}

} // namespace diorama::grid
