#include "engine/kinds/grid/game/GridGame.h"

#include <algorithm>
#include <utility>

namespace diorama::grid {
namespace {

constexpr Fixed doorSpeed = Fixed::from(2.2 / ticksPerSecond);
constexpr Fixed slideSpeed = Fixed::from(1.3 / ticksPerSecond);
constexpr int doorWait = 4 * ticksPerSecond;
constexpr int flinchTicks = 14;
constexpr int fuseTicks = 8;
constexpr int rethinkTicks = 12;

} // namespace

GridGame::GridGame(const Level& level, Assets& assets, const StartConditions& start)
    : world_(level, assets), random_{start.seed} {
    const World::Start place =
        start.position ? World::Start{world_.refuge(toFixed(*start.position)), angleFromDegrees(start.angle)}
                       : world_.start();
    player_.position = place.position;
    player_.angle = place.angle;
    equip(start.loadout);
}

void GridGame::equip(const Properties& loadout) {
    player_.health = std::clamp(loadout["health"].integer(player_.health), 1, Player::fullHealth);
    player_.ammo = std::clamp(loadout["ammo"].integer(player_.ammo), 0, Player::mostAmmo);
    for (std::size_t colour = 0; colour < keyColours().size(); ++colour) {
        player_.keys |= loadout["key_" + keyColours()[colour].key].flag() ? 1 << colour : 0;
    }
    for (int index = 0; index < static_cast<int>(weapons().size()); ++index) {
        if (loadout["weapon_" + weapons()[index]->key].flag(weapons()[index]->carried)) {
            player_.weapons |= 1U << index;
            player_.weapon = index;
        }
    }
}

void GridGame::adopt(const Level& level, Assets& assets) {
    const std::shared_ptr<const Catalogue> older = world_.cast().catalogue();
    const int width = world_.terrain().grid->width();
    world_.adopt(level, assets);
    wayToPlayer_.reset();
    player_.position = cheats.throughWalls && world_.terrain().cellAt(player_.position) != noCell
                           ? player_.position
                           : world_.refuge(player_.position);
    if (width != gridOf(level).width()) {
        foundSecrets_ = {};
    }
    if (older == world_.cast().catalogue()) {
        return;
    }
    missiles_.clear();
    const Player before = player_;
    player_.weapons = 0;
    player_.weapon = nothing;
    for (int was = 0; was < static_cast<int>(older->weapons().size()); ++was) {
        for (int index = 0; before.has(was) && index < static_cast<int>(weapons().size()); ++index) {
            if (weapons()[index]->key == older->weapons()[was]->key) {
                player_.weapons |= 1U << index;
                player_.weapon = was == before.weapon || player_.weapon == nothing ? index : player_.weapon;
            }
        }
    }
}

void GridGame::tick(const Inputs& inputs, std::vector<GameEvent>& events) {
    const Input& input = inputs.players[0];
    if (outcome_ != Outcome::Unfinished) {
        return;
    }
    const Actions pressed{input.held.bits & ~std::exchange(held_, input.held).bits};
    teleports_ = 0;
    if (now_ == 0) {
        enter(noCell, false);
    }
    if (++now_ % rethinkTicks == 0) {
        wayToPlayer_.reset();
        watchForPlayer();
    }
    world_.advanceSlides(slideSpeed);
    walk(input);
    touch();
    if (pressed.has(Action::Use) || pressed.has(Action::Secondary)) {
        use();
    }
    chooseWeapon(pressed);
    player_.reload = std::max(0, player_.reload - 1);
    if (input.held.has(Action::Fire) && player_.reload == 0) {
        shoot();
    }
    // Those stirred meanwhile wait for the next tick.
    // NOLINTNEXTLINE(modernize-loop-convert): the list can grow
    for (std::size_t place = 0, count = world_.stirred().size(); place < count; ++place) {
        tickThing(world_.stirred()[place]);
    }
    for (Missile missile : std::exchange(missiles_, {})) {
        if (cheats.frozenEnemies || fly(missile)) {
            missiles_.push_back(missile);
        }
    }
    std::erase_if(bursts_, [&](const Burst& burst) { return now_ - burst.startedAt > Burst::longest; });
    events.insert(events.end(), events_.begin(), events_.end());
    events_.clear();
}

void GridGame::tickThing(int index) {
    Live& live = world_.stir(index);
    const Role role = world_.thing(index).role();
    if (role == Role::Door) {
        tickDoor(index);
    } else if (live.phase == Phase::Dying) {
        if (++live.timer == fuseTicks && role == Role::Prop) {
            explode(index);
        } else if (live.timer >= dyingTicks) {
            live.enter(Phase::Dead);
        }
    } else if (cheats.frozenEnemies) {
        return;
    } else if (live.phase == Phase::Chasing) {
        chase(index);
    } else if (live.phase == Phase::Attacking) {
        strike(index);
    } else if (live.phase == Phase::Flinching && ++live.timer >= flinchTicks) {
        live.enter(Phase::Chasing);
    }
}

void GridGame::openDoor(int index) {
    Live& door = world_.stir(index);
    if (door.phase == Phase::Idle || door.phase == Phase::Closing) {
        door.enter(Phase::Opening);
        sound(stock::Noise::DoorOpen, door.position);
    }
}

void GridGame::tickDoor(int index) {
    Live& door = world_.stir(index);
    const auto isOccupied = [&] {
        const FixedVec2 middle = world_.terrain().centre(world_.thing(index).cell);
        const auto isIn = [&](FixedVec2 at) {
            return std::max(abs(at.x - middle.x), abs(at.y - middle.y)) < Fixed::from(0.8);
        };
        return isIn(player_.position) || std::any_of(world_.stirred().begin(), world_.stirred().end(), [&](int other) {
                   const Live& live = world_.live(other);
                   // A body holds a door open, so that what it dropped can be had.
                   return world_.thing(other).role() == Role::Enemy && live.phase != Phase::Waiting &&
                          isIn(live.position);
               });
    };
    if (door.phase == Phase::Opening) {
        door.open = std::min(door.open + doorSpeed, Fixed::fromInt(1));
        if (door.open == Fixed::fromInt(1)) {
            door.enter(Phase::Open);
        }
    } else if (door.phase == Phase::Open && !door.fired && ++door.timer >= doorWait) {
        door.enter(isOccupied() ? Phase::Open : Phase::Closing);
        if (door.phase == Phase::Closing) {
            sound(stock::Noise::DoorClose, door.position);
        }
    } else if (door.phase == Phase::Closing) {
        if (world_.shutDoorAt(world_.thing(index).cell) == nothing && isOccupied()) {
            openDoor(index);
        } else if (door.open = std::max(door.open - doorSpeed, Fixed()); door.open == Fixed()) {
            door.enter(Phase::Idle);
        }
    }
}

void GridGame::sound(stock::Noise noise, std::optional<FixedVec2> at) {
    sound(stock::soundPath(stock::noises[static_cast<std::size_t>(noise)]), at);
}

void GridGame::sound(const std::string& path, std::optional<FixedVec2> at) {
    if (!path.empty()) {
        events_.push_back({path, at ? std::optional(toWorld(*at)) : std::nullopt});
    }
}

void GridGame::tell(Message text) {
    constexpr int ticksALetter = 4;
    notice_ = std::move(text);
    noticeUntil_ =
        now_ + 2 * ticksPerSecond + ticksALetter * static_cast<int>(std::min<std::size_t>(notice_.text().size(), 200));
}

std::uint64_t GridGame::hash() const {
    Hasher hasher;
    hasher.add(now_, outcome_, random_.state, held_.bits, tally_.kills, tally_.treasures, tally_.secrets);
    hasher.add(player_.position, player_.velocity, player_.angle, player_.health, player_.ammo, player_.keys,
               player_.weapons, player_.weapon, player_.reload);
    for (const Missile& missile : missiles_) {
        hasher.add(missile.position, missile.velocity);
    }
    world_.addTo(hasher);
    return hasher.value();
}

Soundscape GridGame::soundscape() const {
    constexpr float earshot = 22;
    return {toWorld(player_.position), toWorld(rightOf(direction(player_.angle))), earshot,
            world_.settings()["music"].text()};
}

Actor GridGame::player() const {
    return {toWorld(player_.position), toWorld(direction(player_.angle))};
}

} // namespace diorama::grid
