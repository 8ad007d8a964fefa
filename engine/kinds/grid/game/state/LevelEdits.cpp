#include "engine/kinds/grid/game/state/LevelEdits.h"

#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/RuleHost.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"

namespace diorama::grid {
namespace {

std::uint32_t typeHashOf(const PlacedEntity& entity) {
    Hasher hasher;
    hasher.add(std::string_view(entity.type->key), std::string_view(entity.type->roleKey), entity.waits, entity.lit);
    return static_cast<std::uint32_t>(hasher.value());
}

void replaceEntities(World& world, std::shared_ptr<const EntityTable> entities) {
    const World before = world;
    world.resetEntities(std::move(entities));
    for (int index = before.entities().size(); index < before.entityCount(); ++index) {
        const PlacedEntity& old = before.entity(index);
        PlacedEntity made = PlacedEntity::spawned(old.id, old.type->key, old.position, old.angle, world.definitions(),
                                                  *world.terrain().grid);
        made.name = old.name;
        world.append(std::move(made));
    }
    for (std::size_t order = 0; order < before.changed().size(); ++order) {
        const int index = before.changed()[order];
        carryOver(world, EntityRecord::of(before.entity(index), before.state(index)));
    }
    removeUnrestored(world);
}

} // namespace

EntityRecord EntityRecord::of(const PlacedEntity& entity, const EntityState& state) {
    return {entity.id, typeHashOf(entity), entity.position, entity.angle, state};
}

void carryOver(World& world, const EntityRecord& record) {
    const int index = world.find(record.id);
    if (index == nothing) {
        return;
    }
    const PlacedEntity& entity = world.entity(index);
    const EntityState start = world.state(index);
    if (start.changed || entity.cell == noCell || typeHashOf(entity) != record.typeHash) {
        return;
    }
    EntityState state = record.state;
    if (entity.position != record.placedAt) {
        state.position = start.position;
    }
    if (entity.angle != record.placedAngle) {
        state.facing = start.facing;
    }
    world.restore(index, state);
}

void removeUnrestored(World& world) {
    for (int index = world.entities().size(); index < world.entityCount(); ++index) {
        if (!world.state(index).changed) {
            world.remove(index);
        }
    }
}

WeaponKeys weaponKeysOf(const GameState& game) {
    WeaponKeys keys;
    for (int weapon = 0; weapon < game.weaponCount(); ++weapon) {
        if (game.player.has(weapon)) {
            keys.owned.push_back({game.weapons()[weapon]->key, game.player.shotsFired[weapon]});
        }
    }
    if (game.player.weapon != nothing) {
        keys.inHand = game.weapons()[game.player.weapon]->key;
    }
    return keys;
}

void setWeapons(GameState& game, const WeaponKeys& keys) {
    Player& player = game.player;
    player.weapons = 0;
    player.weapon = nothing;
    player.shotsFired = {};
    for (const auto& [key, shotsFired] : keys.owned) {
        for (int weapon = 0; weapon < game.weaponCount(); ++weapon) {
            if (game.weapons()[weapon]->key != key) {
                continue;
            }
            player.weapons |= 1U << weapon;
            player.shotsFired[weapon] = shotsFired < game.weapons()[weapon]->magazine ? shotsFired : 0;
            if (key == keys.inHand || player.weapon == nothing) {
                player.weapon = weapon;
            }
        }
    }
}

void adoptLevel(World& world, const Level& level, Assets& assets) {
    const bool isResized = wholeOf(gridOf(level)) != wholeOf(*world.terrain().grid);
    const bool isRedefined = world.definitions().revision() != assets.revision();
    const std::vector<SlidingWall> walls = isResized ? std::vector<SlidingWall>() : world.slidingWalls();
    world.resetCells(level);
    if (isResized || isRedefined || !(world.entities().source() == level.entities)) {
        auto definitions = isRedefined ? std::make_shared<const Definitions>(assets) : world.entities().definitions();
        replaceEntities(world, std::make_shared<const EntityTable>(level, std::move(definitions)));
    }
    for (const SlidingWall& wall : walls) {
        resumeSlidingWall(world, wall);
    }
}

void adoptLevel(GameState& game, const Level& level, Assets& assets, Cheats cheats) {
    World& world = game.world;
    const std::shared_ptr<const Definitions> oldDefinitions = world.entities().definitions();
    const WeaponKeys weapons = weaponKeysOf(game);
    if (world.terrain().grid->width() != gridOf(level).width()) {
        game.foundSecrets = {};
    }
    const std::shared_ptr<const EntityTable> oldEntities = world.sharedEntities();
    const bool hasNewRules = !(world.settings()[logic::rulesKey] == PropertySpec::rules().in(level.settings));
    adoptLevel(world, level, assets);
    if (hasNewRules || oldEntities != world.sharedEntities()) {
        game.rules.adopt(programOf(level, world.definitions(), assets));
    }
    refreshKeys(game);
    game.enemyRoutes.reset();
    if (!cheats.throughWalls || world.terrain().cellAt(game.player.position) == noCell) {
        game.player.position = nearestFreeSpot(world, game.player.position);
    }
    if (oldDefinitions != world.entities().definitions()) {
        game.missiles.clear();
        game.effects.clear();
        setWeapons(game, weapons);
    }
}

} // namespace diorama::grid
