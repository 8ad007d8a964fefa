#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

/// Carrying play over to a level that has been edited: while the game runs, or between a save and its loading.
namespace diorama::grid {

/// An entity's state, with enough of how it was placed to tell later whether the designer has changed it.
struct EntityRecord {
    EntityId id = noEntity;
    /// Of its type, and of the properties that decide how it starts.
    std::uint32_t typeHash = 0;
    FixedVec2 placedAt = {};
    Angle placedAngle = 0;
    EntityState state = {};

    static EntityRecord of(const PlacedEntity& entity, const EntityState& state);
};

/// Gives an entity its recorded state, unless it has been deleted or retyped or has a state already. One that the
/// designer has moved or turned is where the level now says.
void carryOver(World& world, const EntityRecord& record);

/// Takes out each spawned entity to which `carryOver` has given no state.
void removeUnrestored(World& world);

/// The player's weapons by the keys of their types, which outlast a change of definitions.
struct WeaponKeys {
    struct Owned {
        std::string key;
        std::uint8_t shotsFired = 0;
    };

    std::vector<Owned> owned;
    std::string inHand;
};

WeaponKeys weaponKeysOf(const GameState& game);
/// Leaves the player with those that are still defined.
void setWeapons(GameState& game, const WeaponKeys& keys);

/// Goes on in an edited level.
void adoptLevel(World& world, const Level& level, Assets& assets);
void adoptLevel(GameState& game, const Level& level, Assets& assets, Cheats cheats);

} // namespace diorama::grid
