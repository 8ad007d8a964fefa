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

/// What is about to end blinks for three seconds.
bool isBlinkedOff(int ticksLeft) {
    return ticksLeft > 0 && ticksLeft < 3 * ticksPerSecond && ticksLeft % 16 < 6;
}

/// Steel over each wall that a shovel has made unbreakable.
void addPlating(Scene& scene, GpuAssets& assets, const Battle& battle) {
    const std::optional<Box>& fort = battle.obstacles.fort();
    if (!fort || isBlinkedOff(battle.ticksFortified)) {
        return;
    }
    const Look& steel = battle.types().steel().look;
    const Bounds& block = assets.bounds(steel.mesh);
    battle.obstacles.forEachStanding(*fort, [&](const Piece& piece) {
        const Bounds& wall = piece.style->bounds;
        if (piece.block == Block::Solid) {
            // The core hides the wall where the steel's edges are bevelled.
            const glm::mat4 core = piece.transform() * posed(wall.centre(), wall.size() * 0.503F);
            scene.add(Pass::Solid, {cubeMesh, plainMaterial}, Instance::of(core, Colour::rgb(0x586070)));
            const glm::vec3 scale = glm::vec3(2.02F, 2.5F, 2.02F) / glm::max(block.size(), 0.01F);
            scene.add(Pass::Solid, {steel.mesh, steel.material},
                      Instance::of(core * posed(-block.centre() * scale, scale)));
        }
    });
}

Colour multiplied(Colour one, Colour other) {
    return Colour::fromUnit(one.unit() * other.unit());
}

void addBonus(Scene& scene, GpuAssets& assets, const Bonus& bonus) {
    if (isBlinkedOff(bonus.ticksLeft)) {
        return;
    }
    const auto time = static_cast<float>(-std::fmod(scene.seconds, 3600));
    const glm::vec3 position = inWorld(bonus.position, 2.4F + 0.3F * std::sin(time * 4));
    addFigure(scene, assets, *bonus.type,
              placement(position, {48, 0, 0}) * posed({}, glm::vec3(1.3F), 28 * std::sin(time * 2.5F)));
    const float pulse = 1 - glm::fract(time);
    scene.add(Pass::Translucent, {models::ring, plainMaterial},
              Instance::of(posed(inWorld(bonus.position, 0.15F), glm::vec3(1.2F + 2 * pulse)), faded(white, 1 - pulse),
                           Colour::rgb(0xFFF0A0)));
    scene.lights.push_back({position + glm::vec3(0, 2, -1), 7, {0.6F, 0.55F, 0.35F}});
}

void addUnit(Scene& scene, GpuAssets& assets, const Battle& battle, const Unit& unit,
             const Interpolation& interpolation) {
    const glm::vec3 position = interpolation.positionOf(unit);
    const float yaw = interpolation.yawOf(unit);
    const auto ticksSince = [&](int age) { return static_cast<float>(unit.age - age) - interpolation.lagOf(unit); };
    if (!unit.isAlive()) {
        if (unit.isBase()) {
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
    const float health = static_cast<float>(unit.health) / static_cast<float>(unit.type->health);
    Colour glow = faded(white, std::max(afterglow(ticksSince(unit.hurtAt)), -risen));
    if (glow.a == 0 && unit.isEnemy() && battle.ticksFrozen > 0) {
        glow = Colour::rgb(0xB0E4FF, 130);
    } else if (glow.a == 0 && !unit.carries.empty()) {
        glow = faded(Colour::rgb(0xFFE040), 0.35F + 0.35F * std::sin(ticksSince(0) / 6));
    }
    const Colour shade = Colour::fromUnit({glm::vec3(0.76F + 0.24F * health), 1});
    addFigure(scene, assets, *unit.type, pose,
              multiplied(multiplied(shade, unit.phase().tint), unit.player == 1 ? secondPlayersTint : white), glow);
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

glm::mat4 fitting(const Look& look, const Bounds& mesh, float width) {
    const glm::mat4 turn = posed({}, glm::vec3(1), look.turn);
    if (!look.fits || mesh.empty()) {
        return turn;
    }
    const glm::vec3 size = mesh.size();
    const float scale = width / std::max({size.x, size.y * 0.75F, size.z, 1e-4F});
    return glm::translate(glm::scale(turn, glm::vec3(scale)), -glm::vec3(mesh.centre().x, mesh.low.y, mesh.centre().z));
}

void addFigure(Scene& scene, GpuAssets& assets, const TankType& type, const glm::mat4& pose, Colour tint, Colour glow,
               Pass pass) {
    const Look& look = type.look;
    const glm::mat4 spin = posed({}, glm::vec3(1), static_cast<float>(std::fmod(scene.seconds * look.spin, 360)));
    const glm::mat4 fit = fitting(look, assets.bounds(look.mesh), 2 * halfOfSize(type.size).toFloat());
    scene.add(pass, {look.mesh, look.material}, Instance::of(pose * spin * fit, tint, glow));
}

void addFigure(Scene& scene, GpuAssets& assets, const BonusType& type, const glm::mat4& pose, Colour tint, Pass pass) {
    const Look& look = type.look;
    scene.add(pass, {look.mesh, look.material},
              Instance::of(pose * fitting(look, assets.bounds(look.mesh), 1.8F), multiplied(tint, look.tint)));
}

void addDevices(Scene& scene) {
    const Scenery& scenery = scene.obstacles.scenery();
    // Those that lead to each other have one colour.
    constexpr std::array<std::uint32_t, 4> ringColours{0xFF70E0, 0x50F0FF, 0xFFE050, 0x80FF70};
    std::size_t group = 0;
    for (const Scenery::Teleport& pad : scenery.teleports()) {
        const auto pulse = static_cast<float>(std::fmod(scene.seconds * 0.7, 1));
        const Colour colour = Colour::rgb(ringColours[group % ringColours.size()]);
        if (scene.obstacles.teleportFrom(pad.centre)) {
            scene.add(Pass::Translucent, {models::disc, plainMaterial},
                      Instance::of(posed(inWorld(pad.centre, 0.22F), glm::vec3(1.1F)), white, colour));
            scene.add(Pass::Translucent, {models::ring, plainMaterial},
                      Instance::of(posed(inWorld(pad.centre, 0.3F + 1.6F * pulse), glm::vec3(1.7F - 0.6F * pulse)),
                                   faded(white, 1 - pulse), colour));
        }
        group += &scenery.teleports()[pad.exit] <= &pad ? 1 : 0;
    }
    if (!scenery.mayHave(Block::Conveyor)) {
        return;
    }
    constexpr int mostDevices = 4000;
    int count = 0;
    scene.obstacles.forEachStanding(scene.groundInView(), [&](const Piece& piece) {
        count += piece.block == Block::Conveyor ? 1 : 0;
        if (piece.block == Block::Conveyor && count < mostDevices) {
            const auto run = static_cast<float>(
                std::fmod(scene.seconds * ticksPerSecond * piece.style->type->speed.toDouble(), blockSize));
            for (const float side : {-1.0F, 1.0F}) {
                scene.add(
                    Pass::Shadowless, {squareMesh, plainMaterial},
                    Instance::of(piece.transform() * posed({0.3F * side, 0.14F, run - 1}, {0.45F, 1, 0.13F}, 38 * side),
                                 Colour::rgb(0xFFD040)));
            }
        }
    });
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

void addBattle(Scene& scene, GpuAssets& assets, const Battle& battle, const Interpolation& interpolation) {
    const Box seen = scene.groundInView().grown(Fixed::fromInt(6));
    const auto addPads = [&](Role role, std::span<const Site> sites) {
        for (const Site& site : sites) {
            if (seen.overlaps({site.position, site.position})) {
                addPad(scene, role, inWorld(site.position));
            }
        }
    };
    addPads(Role::PlayerStart, {&battle.sites.start, 1});
    if (battle.sites.secondStart) {
        addPads(Role::SecondStart, {&*battle.sites.secondStart, 1});
    }
    addPads(Role::EnemySpawn, battle.sites.enemySpawns);
    addPads(Role::BonusSpawn, battle.sites.bonusSpawns);
    if (battle.mission.task == Task::ReachGoal || battle.mission.task == Task::Rules) {
        addPads(Role::Goal, battle.sites.goals);
    }
    for (const Unit& unit : battle.units) {
        if (seen.overlaps(unit.body())) {
            addUnit(scene, assets, battle, unit, interpolation);
        }
    }
    addPlating(scene, assets, battle);
    for (const Shot& shot : battle.shots) {
        addShot(scene, interpolation.shown(shot));
    }
    for (const Bonus& bonus : battle.bonuses) {
        addBonus(scene, assets, bonus);
    }
}

} // namespace diorama::tank
