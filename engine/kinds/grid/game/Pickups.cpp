#include "engine/kinds/grid/game/Pickups.h"

#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/Interactions.h"
#include "engine/kinds/grid/game/state/Heights.h"
#include "engine/play/Exits.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed lootingRange = Fixed::from(0.75);

/// The place of a type among the weapons, if it is one that the player lacks; or else `nothing`.
int newWeaponOf(const GameState& game, const Definition& type) {
    for (int weapon = 0; weapon < game.weaponCount(); ++weapon) {
        if (game.weapons()[weapon] == &type && !game.player.has(weapon)) {
            return weapon;
        }
    }
    return nothing;
}

/// What gives nothing now is left for later, unless the level's logic hangs on it.
bool isWorthTaking(const GameState& game, int index) {
    const PlacedEntity& item = game.world.entity(index);
    const Definition& type = *item.type;
    const bool helps = std::any_of(type.gives.begin(), type.gives.end(), [&](const Gift& gift) {
        return gift.amount < 0 || counterOf(game, gift.counter) < mostOf(game, gift.counter);
    });
    return type.gives.empty() || helps || type.power != Power::None || type.treasure || !item.targets.empty() ||
           newWeaponOf(game, type) != nothing || game.listensFor("taken", index);
}

void giveKey(Tick& tick, const PlacedEntity& key) {
    tick.game.player.keys |= key.keyBit();
    tick.play(stock::SoundId::Key);
    tick.tell(Notice::hasKey(key.colour));
}

void giveItem(Tick& tick, const Definition& type) {
    GameState& game = tick.game;
    Player& player = game.player;
    for (const Gift& gift : type.gives) {
        addToCounter(tick, gift.counter, gift.amount);
    }
    if (type.power != Power::None) {
        int& end = player.powerEnds[static_cast<std::size_t>(type.power)];
        end = std::max(end, game.now + type.lastingTicks);
    }
    game.tally.treasures += type.treasure ? 1 : 0;
    if (const int weapon = newWeaponOf(game, type); weapon != nothing) {
        player.arm(weapon);
        player.armedAt = game.now;
        tick.tell({Notice::Id::DesignersText, type.name});
    }
    if (type.role == Role::Weapon) {
        tick.play(stock::SoundId::Weapon);
    } else {
        tick.play(type.sound);
    }
}

void lootBodies(Tick& tick) {
    World& world = tick.game.world;
    Player& player = tick.game.player;
    for (const int index : world.active()) {
        const EntityState& body = world.state(index);
        if (body.phase == Phase::Dead && !body.looted && world.entity(index).type->ammo > 0 &&
            length(body.position - player.position) < lootingRange && areLevel(world, body.position, player.position) &&
            player.ammo < mostOf(tick.game, "ammo")) {
            world.edit(index).looted = true;
            addToCounter(tick, "ammo", world.entity(index).type->ammo);
            player.gainedAt = tick.game.now;
            tick.play(stock::SoundId::Ammo);
        }
    }
}

} // namespace

bool touchEntity(Tick& tick, int index) {
    GameState& game = tick.game;
    const PlacedEntity& entity = game.world.entity(index);
    if (game.world.state(index).phase != Phase::Idle || game.outcome != Outcome::Unfinished) {
        return false;
    }
    if (entity.role() == Role::Exit) {
        game.outcome = Outcome::Won;
        tick.play(entity.type->sound);
        if (const Entity* exit = game.rules.program().entities().find(entity.id)) {
            departThrough(*exit, tick.events);
        }
        return false;
    }
    if (!entity.isCollectable() || !isWorthTaking(game, index)) {
        return false;
    }
    if (entity.role() == Role::Key) {
        giveKey(tick, entity);
    } else {
        giveItem(tick, *entity.type);
    }
    game.world.remove(index);
    game.player.gainedAt = game.now;
    tick.raise("taken", index);
    return activate(tick, index);
}

void collectItems(Tick& tick) {
    lootBodies(tick);
    const World& world = tick.game.world;
    for (const int index : world.entitiesAt(world.terrain().cellAt(tick.game.player.position))) {
        const bool hasLeft = touchEntity(tick, index);
        if (hasLeft) {
            return;
        }
    }
}

} // namespace diorama::grid
