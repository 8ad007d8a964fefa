#include "engine/kinds/grid/editor/bot/Pilot.h"

#include "engine/kinds/grid/editor/checks/PuzzleState.h"
#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/combat/Combat.h"
#include "engine/kinds/grid/game/combat/Weapons.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// A tick; about what a wrist can do.
constexpr int fastestTurn = 1500;
constexpr Fixed elbowRoom = Fixed::from(0.8);

/// The damage a tick, or with little ammunition a round, that a weapon does at a distance.
double worthOf(const GameState& game, const AttackSpec& weapon, Fixed distance) {
    if (distance >= weapon.range || !canAfford(game, weapon)) {
        return 0;
    }
    const double scatter = distance.toDouble() * weapon.spread / 10'430.0;
    const double damage = weapon.damage * weapon.pellets * std::min(1.0, 0.36 / std::max(scatter, 0.01));
    const double worth =
        damage / (game.player.ammo < 30 ? weapon.ammoUse + 0.01 : weapon.windUpTicks + weapon.reloadTicks);
    constexpr double lastResort = 0.001;
    return distance < weapon.splash ? worth * lastResort : worth;
}

/// For what it gives besides health and the common ammunition.
int detourForGifts(const GameState& game, const Definition& type) {
    int detour = type.power != Power::None ? 10 : 0;
    for (const Gift& gift : type.gives) {
        if (gift.counter == "health" || gift.counter == "ammo" || gift.amount <= 0 ||
            counterOf(game, gift.counter) >= mostOf(game, gift.counter)) {
            continue;
        }
        const auto isStarved = [&](const Definition* weapon) {
            return weapon->ammoCounter == gift.counter && !canAfford(game, *weapon);
        };
        detour = std::max(detour, std::ranges::any_of(game.weapons(), isStarved) ? 40 : 10);
    }
    return detour;
}

} // namespace

void Pilot::begin(const GameState& game, Cheats cheats) {
    game_ = &game;
    areEnemiesFrozen_ = cheats.frozenEnemies;
    input_ = {};
    heading_ = {};
    hasSpentAmmo_ = false;
}

Input Pilot::end() {
    evade();
    // The stick tilts toward the heading, from where the player will be facing.
    const FixedVec2 ahead = direction(static_cast<Angle>(player().angle + input_.turn));
    const FixedVec2 heading = length(heading_) > Fixed::fromInt(1) ? unit(heading_) : heading_;
    input_.forward = static_cast<std::int8_t>(std::clamp((dot(heading, ahead) * 127).floor(), -127, 127));
    input_.sideways = static_cast<std::int8_t>(std::clamp((dot(heading, rightOf(ahead)) * 127).floor(), -127, 127));
    return input_;
}

/// Whether it will be facing that way after this tick.
bool Pilot::face(FixedVec2 heading) {
    const int wanted = static_cast<std::int16_t>(angleOf(heading) - player().angle);
    input_.turn = static_cast<std::int16_t>(std::clamp(wanted, -fastestTurn, fastestTurn));
    return input_.turn == wanted;
}

/// Whether it can step that way and set nothing off.
bool Pilot::canDodge(FixedVec2 heading) const {
    for (const Fixed step : {Fixed::from(0.35), Fixed::from(0.8)}) {
        const FixedVec2 to = player().position + heading * step;
        const Cell cell = world().terrain().cellAt(to);
        if (!canStep(world(), player().position, to, Mover{flag::blocksMovement | flag::hurts}.careful()) ||
            world().entities().liftAt(cell) != world().entities().liftAt(this->cell()) ||
            isRiskyToEnter(world(), cell)) {
            return false;
        }
    }
    return true;
}

/// Heads that way if it can, and returns whether it is heading there.
bool Pilot::dodge(FixedVec2 heading) {
    if (canDodge(heading)) {
        heading_ = heading;
    }
    return heading_ == heading;
}

Fixed Pilot::reach() const {
    Fixed longest;
    for (int index = 0; index < game_->weaponCount(); ++index) {
        for (int number = 0; player().has(index) && number < game_->weapons()[index]->attackCount(); ++number) {
            const AttackSpec& attack = game_->weapons()[index]->attackAt(number);
            longest = canAfford(*game_, attack) ? std::max(longest, attack.range) : longest;
        }
    }
    return std::min(longest, Fixed::fromInt(fightingRange));
}

// A barrel before the enemy will do, if it is safe to set off.
int Pilot::threat(int quarry) const {
    int nearest = nothing;
    Fixed range = reach();
    world().forEachIn(Area::around(placeOf(player().position), fightingRange), [&](int index) {
        const FixedVec2 offset = world().state(index).position - player().position;
        if (!world().isLivingEnemy(index) || length(offset) >= range) {
            return;
        }
        // One that play has not changed is no obstacle.
        const bool isInTheWay = world().state(index).changed && length(offset) < elbowRoom &&
                                dot(offset, direction(player().angle)) > Fixed();
        if (areEnemiesFrozen_ && index != quarry && !isInTheWay) {
            return;
        }
        const ShotHit shot = traceShot(*game_, unit(offset));
        const int hit = shot.entity;
        const bool isDangerous = hit != nothing && world().entity(hit).role() == Role::Prop &&
                                 world().entity(hit).type->damage > 0 && shot.distance < blastRadius;
        // One whose death moves entities is left until the plan calls for it, unless it comes for the bot.
        const bool isSpared = isRisky(world(), index) && world().state(index).phase == Phase::Idle && index != quarry;
        if (hit != nothing && !isDangerous && !isSpared) {
            nearest = index;
            range = length(offset);
        }
    });
    return nearest;
}

void Pilot::shoot(FixedVec2 offset) {
    const std::vector<const Definition*>& weapons = game_->weapons();
    const auto worthOfFire = [&](int index, int number) {
        return worthOf(*game_, weapons[index]->attackAt(number), length(offset));
    };
    const auto worth = [&](int index) { return std::max(worthOfFire(index, 0), worthOfFire(index, 1)); };
    int best = player().weapon;
    for (int index = 0; index < static_cast<int>(weapons.size()); ++index) {
        if (player().has(index) && worth(index) > 1.3 * worth(best)) {
            best = index;
        }
    }
    const bool isFacing = face(offset);
    if (isFacing && best == player().weapon) {
        const int number = worthOfFire(best, 1) > worthOfFire(best, 0) ? 1 : 0;
        input_.held.set(number == 1 ? Action::Secondary : Action::Fire);
        hasSpentAmmo_ = weapons[best]->attackAt(number).ammoUse > 0;
    } else if (best != player().weapon) {
        // Buttons act as they go down, so they are tapped.
        input_.held.set(slotAction(*weapons[best]), game_->now % 2 == 0);
    }
}

/// Steps out of the path of a missile that would hit.
void Pilot::evade() {
    for (const Missile& missile : game_->missiles) {
        const FixedVec2 along = unit(missile.velocity);
        const FixedVec2 offset = player().position - missile.position;
        const Fixed miss = dot(offset, rightOf(along));
        const FixedVec2 aside = rightOf(along) * Fixed::fromInt(miss < Fixed() ? -1 : 1);
        if (dot(offset, along) > Fixed() && dot(offset, along) < Fixed::fromInt(4) && abs(miss) < Fixed::from(0.7) &&
            (dodge(aside) || dodge(aside * Fixed::fromInt(-1)))) {
            return;
        }
    }
}

void Pilot::fight(int enemy, const std::function<void()>& goOn) {
    const FixedVec2 offset = world().state(enemy).position - player().position;
    const FixedVec2 away = unit(offset) * Fixed::fromInt(-1);
    const FixedVec2 aside = rightOf(away) * Fixed::fromInt(dodgesLeft_ ? -1 : 1);
    const bool isCramped = world().entity(enemy).type->attack == Attack::Missile &&
                           length(offset) > Fixed::fromInt(3) && !canDodge(aside) &&
                           !canDodge(aside * Fixed::fromInt(-1));
    if (isCramped || world().terrain().has(cell(), flag::hurts)) {
        goOn();
        input_ = {};
    } else if (!areEnemiesFrozen_ && reach() > Fixed::fromInt(3) &&
               (length(offset) > Fixed::fromInt(3) || !dodge(away))) {
        // It turns back before it would lose sight of the enemy.
        if (!canShoot(world(), player().position + aside * Fixed::from(0.6), player().position + offset) ||
            !dodge(aside)) {
            dodgesLeft_ = !dodgesLeft_;
        }
    }
    shoot(offset);
}

bool Pilot::demolish(int target) {
    const FixedVec2 offset = world().state(target).position - player().position;
    if (!world().state(target).isAlive()) {
        return true;
    }
    if (length(offset) >= reach() || traceShot(*game_, unit(offset)).entity != target) {
        return false;
    }
    face(offset);
    const FixedVec2 away = unit(offset) * Fixed::fromInt(-1);
    const bool explodes = world().entity(target).role() == Role::Prop && world().entity(target).type->damage > 0;
    if (!explodes || reach() <= blastRadius || length(offset) > blastRadius || !dodge(away)) {
        shoot(offset);
    }
    return true;
}

void Pilot::follow(std::span<const Cell> route) {
    const Cell next = route.back();
    if (shutDoorAt(world(), next) != nothing) {
        use(next);
        return;
    }
    // It looks a little further along the way than it steps, so that it takes corners smoothly.
    const Cell ahead = route.size() > 2 ? route[route.size() - 3] : next;
    face(toward(canSee(world(), player().position, world().terrain().centre(ahead)) ? ahead : next));
    heading_ = unit(toward(next));
}

// A line to the edge between the next two cells stays within this one and the next.
void Pilot::hurry(std::span<const Cell> route) {
    follow(route);
    run();
    const Terrain& terrain = world().terrain();
    const auto isRoomy = [&](Cell near) {
        return !world().mayBlock(near) && canPass(world(), cell(), near, Mover::player().careful());
    };
    if (route.size() < 2 || terrain.grid->distance(cell(), route.back()) > 1) {
        return;
    }
    const Cell inside = cell() + route[route.size() - 2] - route.back();
    if (inside != route.back() && inside >= 0 && inside < terrain.grid->cellCount() && isRoomy(route.back()) &&
        isRoomy(inside)) {
        heading_ = unit(toward(route.back()) + toward(route[route.size() - 2]));
    }
}

void Pilot::use(Cell neighbour) {
    useAt(world().terrain().centre(neighbour));
    heading_ = toward(cell()) * Fixed::fromInt(2);
}

void Pilot::useAt(FixedVec2 point) {
    const bool isFacing = face(point - player().position);
    // It lifts its hand in time, since a second push would go on to whatever comes next.
    if (isFacing && game_->now - usedAt_ > ticksPerSecond / 2) {
        input_.held.set(Action::Use);
        usedAt_ = game_->now;
    }
    usedAt_ = std::min(usedAt_, game_->now);
}

int longestDetourFor(const GameState& game, int index) {
    const Definition& type = *game.world.entity(index).type;
    const EntityState& state = game.world.state(index);
    const bool isThere = type.role == Role::Enemy
                             ? state.phase == Phase::Dead && !state.looted
                             : game.world.entity(index).isCollectable() && state.phase == Phase::Idle;
    int detour = type.treasure ? 6 : 0;
    if (type.role == Role::Weapon) {
        detour = 30;
    } else if (type.role == Role::Pickup && type.health > 0 &&
               game.player.health + type.health / 2 < mostOf(game, "health")) {
        detour = game.player.health < 50 ? 40 : 12;
    } else if (type.ammo > 0) {
        detour = game.player.ammo < 20 ? 40 : 10;
    }
    const bool hasRoom = type.ammo == 0 || game.player.ammo < mostOf(game, "ammo") - 20;
    return isThere ? std::max(hasRoom ? detour : 0, type.role == Role::Pickup ? detourForGifts(game, type) : 0) : 0;
}

} // namespace diorama::grid
