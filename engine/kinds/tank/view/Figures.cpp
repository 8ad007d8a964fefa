#include "engine/kinds/tank/view/Figures.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::tank {
namespace {

/// From 1 when something happens, to 0 twelve ticks later.
float afterglow(float ticksSince) {
    return ticksSince < 0 ? 0 : std::max(0.0F, 1 - ticksSince / 12);
}

void addShot(Scene& scene, const Shot& shot) {
    const glm::vec3 position = inWorld(shot.position, 1.35F);
    const Colour colour = Colour::rgb(shot.friendly ? 0xFFB030 : 0xFF5030);
    const float yaw = degreesOf(shot.heading);
    const float tail = std::min(shot.flown.toFloat(), 3.2F) / 2;
    scene.add(Pass::Solid, {models::ball, plainMaterial},
              Instance::of(posed(position, {0.3F, 0.3F, 0.5F}, yaw), white, Colour::rgb(0xFFF8DC)));
    scene.add(Pass::Translucent, {models::ball, plainMaterial},
              Instance::of(posed(position - inWorld(toward(shot.heading, Fixed::from(tail * 0.7))),
                                 {0.42F, 0.2F, tail + 0.3F}, yaw),
                           faded(white, 0.7F), colour));
    scene.lights.push_back({position, 5, glm::vec3(colour.unit()) * 0.9F});
}

void addBonus(Scene& scene, const Bonus& bonus, float lag) {
    if (bonus.ticksLeft < 3 * ticksPerSecond && bonus.ticksLeft % 16 < 6) {
        return;
    }
    const float time = (static_cast<float>(bonus.ticksLeft) + lag) / ticksPerSecond;
    const glm::vec3 position = inWorld(bonus.position, 2.4F + 0.3F * std::sin(time * 4));
    scene.add(Pass::Solid, {Bonus::meshOf(bonus.type), paintMaterial},
              Instance::of(placement(position, {48, 0, 0}) * posed({}, glm::vec3(1.3F), 28 * std::sin(time * 2.5F))));
    const float pulse = 1 - glm::fract(time);
    scene.add(Pass::Translucent, {models::ring, plainMaterial},
              Instance::of(posed(inWorld(bonus.position, 0.15F), glm::vec3(1.2F + 2 * pulse)), faded(white, 1 - pulse),
                           Colour::rgb(0xFFF0A0)));
    scene.lights.push_back({position + glm::vec3(0, 2, -1), 7, {0.6F, 0.55F, 0.35F}});
}

void addUnit(Scene& scene, const Battle& battle, const Unit& unit, const Interpolation& interpolation) {
    const glm::vec3 position = interpolation.positionOf(unit);
    const float yaw = interpolation.yawOf(unit);
    const auto ticksSince = [&](int age) { return static_cast<float>(unit.age - age) - interpolation.lagOf(unit); };
    if (!unit.isAlive()) {
        if (unit.type == UnitType::Base) {
            scene.add(Pass::Solid, {models::ruin, paintMaterial}, Instance::of(facing(position, yaw)));
        }
        return;
    }
    // It springs out of its pad, rocks back as it fires, and sways over the ground.
    const float risen = unit.isArriving() ? ticksSince(0) / Unit::arrivalTicks - 1 : 0;
    const float size = 1 + risen * risen * (2.7F * risen + 1.7F);
    const float recoil = afterglow(ticksSince(unit.firedAt));
    const float sway = std::sin(1.7F * (position.x + position.z)) * 8 * unit.speed.toFloat();
    const glm::mat4 pose = facing(position, yaw + 360 * risen * risen, std::max(size, 0.01F)) *
                           placement({0, 0, 0.35F * recoil * recoil}, {5 * recoil * recoil + sway, 0, 0});
    const float health = static_cast<float>(unit.health) / static_cast<float>(unit.archetype().health);
    Colour glow = faded(white, std::max(afterglow(ticksSince(unit.hurtAt)), -risen));
    if (glow.a == 0 && unit.isEnemy() && battle.ticksFrozen > 0) {
        glow = Colour::rgb(0xB0E4FF, 130);
    }
    scene.add(Pass::Solid, {unit.archetype().mesh, paintMaterial},
              Instance::of(pose, Colour::fromUnit({glm::vec3(0.76F + 0.24F * health), 1}), glow));
    if (unit.ticksShielded > ticksPerSecond || unit.ticksShielded % 12 > 3) {
        const float pulse = 0.08F * std::sin(ticksSince(0) / 4);
        scene.add(Pass::Translucent, {models::ring, plainMaterial},
                  Instance::of(posed(position + glm::vec3(0, 0.8F, 0), glm::vec3(2.9F + pulse)), faded(white, 0.85F),
                               Colour::rgb(0xB8F0FF)));
    }
}

} // namespace

glm::mat4 facing(glm::vec3 position, float yaw, float scale) {
    return posed(position, glm::vec3(scale), yaw + 180);
}

float degreesOf(Heading heading) {
    return 90 * static_cast<float>(heading);
}

void addPad(Scene& scene, Role role, glm::vec3 position) {
    if (role == Role::Goal) {
        scene.add(Pass::Solid, {models::goal, paintMaterial}, Instance::of(posed(position)));
        return;
    }
    const bool isBonus = role == Role::BonusSpawn;
    const Colour colour = Colour::rgb(role == Role::EnemySpawn ? 0xFF6450 : (isBonus ? 0xFFE070 : 0x70C8FF));
    scene.add(Pass::Shadowless, {models::pad, paintMaterial},
              Instance::of(posed(position, glm::vec3(isBonus ? 0.62F : 1, 1, isBonus ? 0.62F : 1)), colour));
}

void addBattle(Scene& scene, const Battle& battle, const Interpolation& interpolation) {
    const Box seen = scene.groundInView().grown(Fixed::fromInt(6));
    const auto addPads = [&](Role role, std::span<const Site> sites) {
        for (const Site& site : sites) {
            if (seen.overlaps({site.position, site.position})) {
                addPad(scene, role, inWorld(site.position));
            }
        }
    };
    addPads(Role::PlayerStart, {&battle.sites.start, 1});
    addPads(Role::EnemySpawn, battle.sites.enemySpawns);
    addPads(Role::BonusSpawn, battle.sites.bonusSpawns);
    if (battle.mission.task == Task::ReachGoal) {
        addPads(Role::Goal, battle.sites.goals);
    }
    for (const Unit& unit : battle.units) {
        if (seen.overlaps(unit.body())) {
            addUnit(scene, battle, unit, interpolation);
        }
    }
    for (const Shot& shot : battle.shots) {
        addShot(scene, interpolation.shown(shot));
    }
    if (battle.bonus) {
        addBonus(scene, *battle.bonus, interpolation.lag());
    }
}

} // namespace diorama::tank
