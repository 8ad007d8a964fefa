// How the player of a `GridGame` moves, and what they touch and use.
#include "engine/kinds/grid/game/GridGame.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using stock::Noise;

constexpr Fixed walkSpeed = Fixed::from(3.6 / ticksPerSecond);
constexpr Fixed runSpeed = Fixed::from(5.2 / ticksPerSecond);
constexpr Fixed stepLength = Fixed::from(1.5);
constexpr Fixed armsLength = Fixed::from(1.6);
constexpr int keyTurn = 480;
constexpr int stickRange = 127;

constexpr int burnInterval = ticksPerSecond / 3;
constexpr int burnDamage = 5;

int balance(Actions held, Action more, Action less) {
    return static_cast<int>(held.has(more)) - static_cast<int>(held.has(less));
}

Message lockNotice(const Thing& door) {
    const std::array needs{Message::tr("You need the red key"), Message::tr("You need the green key"),
                           Message::tr("You need the blue key")};
    return door.remote ? Message::tr("This door opens elsewhere") : needs[door.colour];
}

} // namespace

void GridGame::walk(const Input& input) {
    player_.angle = static_cast<Angle>(player_.angle + input.turn +
                                       keyTurn * balance(input.held, Action::TurnRight, Action::TurnLeft));
    const FixedVec2 ahead = direction(player_.angle);
    const int forward = input.forward + stickRange * balance(input.held, Action::Forward, Action::Back);
    const int sideways = input.sideways + stickRange * balance(input.held, Action::Right, Action::Left);
    FixedVec2 wish =
        ahead * (Fixed::fromInt(forward) / stickRange) + rightOf(ahead) * (Fixed::fromInt(sideways) / stickRange);
    wish =
        (length(wish) > Fixed::fromInt(1) ? unit(wish) : wish) * (input.held.has(Action::Run) ? runSpeed : walkSpeed);
    // The gap to the wish is what shrinks, since dividing it rounds to exactly nothing in the end.
    const FixedVec2 gap = player_.velocity - wish;
    player_.velocity = wish + FixedVec2{gap.x * 3 / 4, gap.y * 3 / 4};

    if (!cheats.throughWalls && !world_.fits(player_.position)) {
        player_.position = world_.refuge(player_.position);
        if (const int door = world_.shutDoorAt(world_.terrain().cellAt(player_.position)); door != nothing) {
            openDoor(door);
        }
    }
    const FixedVec2 before = player_.position;
    // An axis at a time, which slides along walls and never skips a cell's corner.
    if (!step({player_.velocity.x, {}})) {
        player_.velocity.x = {};
    }
    if (!step({{}, player_.velocity.y})) {
        player_.velocity.y = {};
    }
    const Fixed stride = player_.stride + std::min(length(player_.position - before), runSpeed);
    if ((stride / stepLength).floor() != (player_.stride / stepLength).floor()) {
        sound(Noise::Step);
    }
    player_.stride = stride >= stepLength * 2 ? stride - stepLength * 2 : stride;
}

bool GridGame::step(FixedVec2 by) {
    const FixedVec2 to = player_.position + by;
    const Cell from = world_.terrain().cellAt(player_.position);
    const Cell cell = world_.terrain().cellAt(to);
    if (by == FixedVec2() || cell == noCell ||
        (!cheats.throughWalls && (!world_.fits(to) || isCrowded(nothing, player_.position, to)))) {
        return false;
    }
    player_.position = to;
    if (cell != from) {
        enter(from, true);
    }
    return player_.position == to;
}

void GridGame::enter(Cell from, bool walked) {
    const Terrain& terrain = world_.terrain();
    const Cell cell = terrain.cellAt(player_.position);
    if (terrain.has(cell, flag::secret) && !foundSecrets_.contains(cell)) {
        foundSecrets_ = foundSecrets_.united(terrain.patch(cell, flag::secret));
        ++tally_.secrets;
        sound(Noise::Secret);
        tell(Message::tr("You found a secret!"));
    }
    for (const int source : world_.tripped(from, cell, walked)) {
        if (activate(source)) {
            return;
        }
    }
}

bool GridGame::activate(int source) {
    if (const std::string& text = world_.thing(source).message; !text.empty()) {
        tell(Message::verbatim(text));
        sound(Noise::Message);
    }
    const World::Firing firing = world_.fire(source);
    for (const int target : firing.answered) {
        const Thing& thing = world_.thing(target);
        const FixedVec2 at = world_.live(target).position;
        if (thing.role() == Role::Door || thing.role() == Role::MovingWall) {
            sound(thing.role() == Role::Door ? Noise::DoorOpen : Noise::PushWall, at);
        } else if (thing.waits) {
            sound(Noise::Teleport, at);
            bursts_.push_back({at, false, now_});
        }
        sound(thing.type->alertSound, at);
    }
    if (firing.teleport == nothing || ++teleports_ > World::mostTeleportsAtOnce) {
        return false;
    }
    player_.position = world_.refuge(world_.thing(firing.teleport).position);
    player_.angle = world_.thing(firing.teleport).angle;
    player_.velocity = {};
    player_.teleportedAt = now_;
    sound(Noise::Teleport);
    enter(noCell, false);
    return true;
}

void GridGame::use() {
    const Trace reach = world_.terrain().trace(player_.position, direction(player_.angle), armsLength, [&](Cell cell) {
        return world_.isObstacle(cell) || world_.isOpaque(cell);
    });
    if (!reach.stopped || reach.cell == noCell) {
        return;
    }
    if (const int lever = world_.readySwitchAt(reach.cell, reach.side); lever != nothing) {
        sound(Noise::Switch);
        activate(lever);
    } else if (world_.push(reach.cell, opposite(reach.side))) {
        sound(Noise::PushWall, world_.terrain().centre(reach.cell));
    } else if (const int door = world_.shutDoorAt(reach.cell);
               door != nothing && !world_.terrain().isWall(reach.cell)) {
        tryDoor(door);
    } else {
        sound(Noise::Step);
    }
}

void GridGame::tryDoor(int door) {
    if (world_.opensFor(door, player_.keys)) {
        openDoor(door);
    } else {
        sound(Noise::DoorLocked);
        tell(lockNotice(world_.thing(door)));
    }
}

void GridGame::touch() {
    const Cell cell = world_.terrain().cellAt(player_.position);
    if (world_.terrain().has(cell, flag::hurts) && now_ % burnInterval == 0) {
        hurtPlayer(burnDamage);
    }
    for (const int index : world_.stirred()) {
        const Live& body = world_.live(index);
        if (body.phase == Phase::Dead && !body.fired && world_.thing(index).type->ammo > 0 &&
            player_.ammo < Player::mostAmmo && length(body.position - player_.position) < Fixed::from(0.75)) {
            world_.stir(index).fired = true;
            player_.ammo = std::min(Player::mostAmmo, player_.ammo + world_.thing(index).type->ammo);
            player_.gainedAt = now_;
            sound(Noise::Ammo);
        }
    }
    for (const Cast::Spot spot : world_.cast().at(cell)) {
        if (world_.live(spot.thing).phase != Phase::Idle || outcome_ != Outcome::Unfinished) {
            continue;
        }
        if (world_.thing(spot.thing).role() == Role::Exit) {
            outcome_ = Outcome::Won;
            sound(Noise::Win);
        } else if (world_.thing(spot.thing).isCollectable() && take(spot.thing)) {
            world_.remove(spot.thing);
            player_.gainedAt = now_;
            if (activate(spot.thing)) {
                return;
            }
        }
    }
}

bool GridGame::take(int index) {
    const Thing& thing = world_.thing(index);
    const Definition& type = *thing.type;
    if (thing.role() == Role::Key) {
        const std::array found{Message::tr("You have the red key"), Message::tr("You have the green key"),
                               Message::tr("You have the blue key")};
        player_.keys |= thing.keyBit();
        sound(Noise::Key);
        tell(found[thing.colour]);
        return true;
    }
    const auto weapon = static_cast<int>(std::find(weapons().begin(), weapons().end(), &type) - weapons().begin());
    const bool isNewWeapon = weapon < static_cast<int>(weapons().size()) && !player_.has(weapon);
    const bool helps =
        (type.health > 0 && player_.health < Player::fullHealth) || (type.ammo > 0 && player_.ammo < Player::mostAmmo);
    // What gives nothing now is left for later, unless the level's logic hangs on it.
    if (!isNewWeapon && !helps && !type.treasure && thing.targets.empty() && type.health + type.ammo > 0) {
        return false;
    }
    player_.health = std::min(Player::fullHealth, player_.health + type.health);
    player_.ammo = std::min(Player::mostAmmo, player_.ammo + type.ammo);
    tally_.treasures += type.treasure ? 1 : 0;
    if (isNewWeapon) {
        player_.weapons |= 1U << weapon;
        player_.weapon = weapon;
        player_.armedAt = now_;
        tell(Message::verbatim(type.name));
    }
    thing.role() == Role::Weapon ? sound(Noise::Weapon) : sound(type.sound);
    return true;
}

void GridGame::hurtPlayer(int damage) {
    if (cheats.invulnerable || damage <= 0 || outcome_ != Outcome::Unfinished) {
        return;
    }
    player_.health = std::max(0, player_.health - damage);
    player_.hurtAt = now_;
    sound(player_.health > 0 ? Noise::Hurt : Noise::Die);
    events_.back().type = player_.health > 0 ? GameEvent::Type::PlayerHurt : GameEvent::Type::PlayerDied;
    if (player_.health == 0) {
        outcome_ = Outcome::Lost;
        sound(Noise::Lose);
    }
}

} // namespace diorama::grid
