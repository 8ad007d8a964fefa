#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

std::string pathOf(SoundId sound) {
    constexpr std::array<const char*, 15> names{
        "",          "tank_shot",    "tank_engine", "tank_hit",       "tank_explode", "tank_spawn", "brick_break",
        "steel_hit", "bonus_appear", "bonus_take",  "base_destroyed", "rain",         "thunder",    "win",
        "lose"};
    return sound == SoundId::None ? ""
                                  : std::string("sounds/") + names[static_cast<std::size_t>(sound)] + ".sound.json";
}

GameEvent& report(Events& events, SoundId sound, Effect effect, FixedVec2 position, float amount) {
    events.push_back({pathOf(sound), inWorld(position), GameEvent::Type::Other, static_cast<int>(effect), amount});
    return events.back();
}

void Player::award(const Type& type) {
    const auto found = std::find_if(tally.begin(), tally.end(), [&](const Row& row) { return row.type == type.key; });
    Row& row = found != tally.end() ? *found : tally.emplace_back(Row{type.key});
    const int points = std::min(type.score, mostScore - score);
    ++row.count;
    row.points = std::min(row.points + points, mostScore);
    score += points;
}

Battle Battle::on(const Level& level, Assets& assets) {
    Battle battle;
    battle.obstacles.follow(level, assets);
    battle.units.push_back({&battle.types().player()});
    battle.player().player = 0;
    return battle;
}

Unit* Battle::tankOf(int number) {
    const auto found =
        std::find_if(units.begin(), units.end(), [&](const Unit& unit) { return unit.player == number; });
    return found != units.end() ? &*found : nullptr;
}

int Battle::enemiesInPlay() const {
    return static_cast<int>(
        std::count_if(units.begin(), units.end(), [](const Unit& unit) { return unit.type->isCounted(); }));
}

bool Battle::areFoes(const Unit& one, const Unit& other) const {
    const bool areRivals = mission.task == Task::Versus && one.player != nobody && other.player == 1 - one.player;
    return one.isEnemy() != other.isEnemy() || areRivals;
}

void Battle::forgetWays(const std::optional<Box>& box) const {
    for (Navigator& ways : navigators) {
        box ? ways.forget(*box) : ways.reset(sites.baseBox());
    }
}

bool Battle::isOccupied(const Box& box, const Unit* self) const {
    return std::any_of(units.begin(), units.end(),
                       [&](const Unit& unit) { return &unit != self && unit.isAlive() && unit.body().overlaps(box); });
}

std::optional<FixedVec2> Battle::vacancyNear(FixedVec2 point, int size, const Unit* self) const {
    std::optional<FixedVec2> found;
    const auto take = [&](FixedVec2 place) {
        if (obstacles.fitsTank(place, halfOfSize(size)) && !isOccupied(Box::around(place, halfOfSize(size)), self)) {
            found = place;
        }
        return found.has_value();
    };
    if (const auto room = navigator(size).nearestRoom(obstacles, point); room && !take(*room)) {
        navigator(size).flood(obstacles, Navigator::placeOf(*room), Navigator::Passage::Open,
                              [&](glm::ivec2 place) { return !take(Navigator::pointOf(place)); });
    }
    return found;
}

bool Battle::isHidden(const Unit& unit) const {
    return unit.age - unit.firedAt > ticksPerSecond && unit.type->size == usualTankSize &&
           obstacles.isOn(Block::Bush, unit.position);
}

Fixed Battle::topSpeedOf(const Unit& unit) const {
    const Fixed factor = std::min((mission.difficulty + Fixed::fromInt(3)) / 4, Fixed::from(1.6));
    return unit.isEnemy() ? unit.phase().speed * factor : unit.phase().speed;
}

Gun Battle::gunOf(const Unit& unit) const {
    Gun gun = unit.phase().gun;
    if (unit.isEnemy()) {
        gun.reload = scaledByDifficulty(gun.reload);
    } else if (unit.player != nobody) {
        const Player& owner = players[unit.player];
        // The computer, which never tires of holding the key, gets a slower gun.
        gun.reload = std::max(gun.reload - 4 * owner.stars, 4) * (owner.hasJoined ? 1 : 2);
        gun.shotSpeed += gun.shotSpeed * owner.stars / 8;
        gun.isCannon = gun.isCannon || owner.cannon > 0;
    }
    return gun;
}

int Battle::scaledByDifficulty(int ticks) const {
    return (Fixed::fromInt(2 * ticks) / (mission.difficulty + Fixed::fromInt(1))).floor();
}

// What the first release lacked counts only where it is used, so that its replays keep their hashes.
std::uint64_t Battle::hash() const {
    Hasher hasher;
    const Player& first = players[0];
    hasher.add(obstacles.hash(), random.state, outcome, tick, first.lives, first.stars, first.score, destroyed,
               arrivals, ticksToArrival, ticksWithoutBonus, first.ticksToRespawn, ticksFrozen, first.lastHeld.bits,
               first.lastAsked);
    for (const Unit& unit : units) {
        hasher.add(unit.type->code, unit.position, unit.heading, unit.yaw, unit.course, unit.speed, unit.health,
                   unit.age, unit.ticksToReload, unit.ticksShielded, unit.ai.tactic, unit.ai.destination);
    }
    for (const Shot& shot : shots) {
        hasher.add(shot.position, shot.heading, shot.friendly);
    }
    for (const Bonus& bonus : bonuses) {
        hasher.add(bonus.type->code, bonus.position, bonus.ticksLeft);
    }
    for (const Blast& blast : blasts) {
        hasher.add(blast.position, blast.ticksLeft);
    }
    if (const Player& second = players[1]; playerCount() > 1) {
        hasher.add(second.hasJoined, second.lives, second.stars, second.cannon, second.score, second.ticksToRespawn);
    }
    if (wavesBegun + ticksPaused + ticksFortified + first.cannon > 0) {
        hasher.add(wavesBegun, ticksPaused, ticksFortified, first.cannon);
    }
    if (isMissionOver) {
        hasher.add(isMissionOver);
    }
    return hasher.value();
}

} // namespace diorama::tank
