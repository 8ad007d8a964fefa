#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

std::string_view Bonus::meshOf(Type type) {
    constexpr std::array<std::string_view, typeCount> meshes{"game/star.mdl", "game/shield.mdl", "game/clock.mdl",
                                                             "game/bomb.mdl", "game/heart.mdl"};
    return meshes[static_cast<std::size_t>(type)];
}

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

bool Battle::isOccupied(const Box& box, const Unit* self) const {
    return std::any_of(units.begin(), units.end(),
                       [&](const Unit& unit) { return &unit != self && unit.isAlive() && unit.body().overlaps(box); });
}

bool Battle::isHidden(const Unit& unit) const {
    return unit.age - unit.firedAt > ticksPerSecond && obstacles.isOn(Block::Bush, unit.position);
}

Fixed Battle::topSpeedOf(const Unit& unit) const {
    const Fixed factor = std::min((mission.difficulty + Fixed::fromInt(3)) / 4, Fixed::from(1.6));
    return unit.isEnemy() ? unit.archetype().drive->speed * factor : unit.archetype().drive->speed;
}

Gun Battle::gunOf(const Unit& unit) const {
    const Gun gun = *unit.archetype().gun;
    if (unit.isEnemy()) {
        return {scaledByDifficulty(gun.reload), gun.shotSpeed};
    }
    return {gun.reload - 4 * stars, gun.shotSpeed + gun.shotSpeed * stars / 8};
}

int Battle::scaledByDifficulty(int ticks) const {
    return (Fixed::fromInt(2 * ticks) / (mission.difficulty + Fixed::fromInt(1))).floor();
}

std::uint64_t Battle::hash() const {
    Hasher hasher;
    hasher.add(obstacles.hash(), random.state, outcome, tick, lives, stars, score, destroyed(), arrivals,
               ticksToArrival, ticksWithoutBonus, ticksToRespawn, ticksFrozen, lastHeld.bits, lastAsked);
    for (const Unit& unit : units) {
        hasher.add(unit.type, unit.position, unit.heading, unit.yaw, unit.course, unit.speed, unit.health, unit.age,
                   unit.ticksToReload, unit.ticksShielded, unit.ai.tactic, unit.ai.destination);
    }
    for (const Shot& shot : shots) {
        hasher.add(shot.position, shot.heading, shot.friendly);
    }
    if (bonus) {
        hasher.add(bonus->type, bonus->position, bonus->ticksLeft);
    }
    return hasher.value();
}

} // namespace diorama::tank
