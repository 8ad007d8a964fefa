#include "engine/kinds/grid/view/Billboards.h"

#include "engine/kinds/grid/game/Combat.h"
#include "engine/kinds/grid/game/Enemies.h"

#include <glm/gtc/constants.hpp>

namespace diorama::grid {
namespace {

using Timing = Pose::Timing;

constexpr int muzzleTicks = 5;
constexpr int muzzleFlash = 9;
constexpr int blastTicks = 14;

double secondsOf(int ticks) {
    return static_cast<double>(ticks) / ticksPerSecond;
}

/// The shades by which cells that flicker are darker.
int flickerAt(int tick) {
    constexpr std::array<int, 8> dips{0, 0, 0, 1, 2, 5, 9, 12};
    return dips[scramble(static_cast<std::uint64_t>(tick / 6)) % dips.size()];
}

Pose poseOf(const PlacedEntity& entity, const EntityState& state, int tick) {
    if (state.phase == Phase::Idle && state.walks) {
        return {"walk", secondsOf(state.timer)};
    }
    switch (entity.type->isCreature() ? state.phase : Phase::Idle) {
    case Phase::Chasing:
        return {"walk", secondsOf(state.timer)};
    case Phase::Attacking:
        return {"attack", static_cast<double>(state.timer) / attackTicks, Timing::Fraction};
    case Phase::Flinching:
        return {"pain", secondsOf(state.timer) * 4, Timing::Fraction};
    case Phase::Dying:
        return {"die", static_cast<double>(state.timer) / dyingTicks, Timing::Fraction};
    case Phase::Dead:
        return {"die", 1, Timing::Fraction};
    default:
        // Each starts at its own point, so that a row of flames does not burn in step.
        return {"idle", secondsOf(tick + static_cast<int>(entity.id % ticksPerSecond))};
    }
}

/// Raises an effect so that its middle is at a height.
Billboard floating(FixedVec2 position, const SpriteFrame* spriteFrame, float height, bool isBright) {
    const float size = spriteFrame != nullptr ? static_cast<float>(spriteFrame->size.y) / textureSide : 0;
    return {toDouble(position), spriteFrame, std::max(0.0F, height - size / 2), isBright};
}

} // namespace

Billboard billboardOf(const PlacedEntity& entity, const EntityState& state, glm::dvec2 eye, int tick, Art& art) {
    const glm::dvec2 position = toDouble(state.position);
    const glm::vec2 toEye = eye - position;
    const glm::vec2 facing = toDouble(state.facing);
    Pose pose = poseOf(entity, state, tick);
    pose.turn = std::atan2(facing.x * toEye.y - facing.y * toEye.x, glm::dot(facing, toEye)) / glm::two_pi<float>();
    return {position, entity.role() == Role::Door ? nullptr : art.spriteFrame(entity.look, pose), 0,
            entity.role() == Role::Key};
}

void addEntities(Scene& scene, const World& world, int tick, bool showsWaiting, Art& art) {
    const glm::dvec2 ahead(std::cos(scene.angle), std::sin(scene.angle));
    world.forEachIn(Area::around(scene.eye, static_cast<int>(art.shading().viewDistance)), [&](int index) {
        const PlacedEntity& entity = world.entity(index);
        const EntityState& state = world.state(index);
        if (entity.look.empty() || state.phase == Phase::Gone || (state.phase == Phase::Waiting && !showsWaiting) ||
            glm::dot(toDouble(state.position) - scene.eye, ahead) < 0) {
            return;
        }
        Billboard billboard = billboardOf(entity, state, scene.eye, tick, art);
        billboard.entity = index;
        scene.billboards.push_back(billboard);
        if (state.phase == Phase::Dead && !state.looted && entity.type->ammo > 0) {
            scene.billboards.push_back({billboard.position - ahead * 0.1, art.spriteFrame(stock::droppedAmmo, {})});
        }
    });
}

Scene sceneOf(const GameState& game, int rows, int height, Art& art) {
    const Player& player = game.player;
    Scene scene{toDouble(player.position), toRadians(player.angle), rows, Scene::focalLengthFor(height),
                flickerAt(game.now)};
    scene.flash = game.now - player.shotAt < muzzleTicks ? muzzleFlash : 0;
    addEntities(scene, game.world, game.now, false, art);
    for (const Missile& missile : game.missiles) {
        const SpriteFrame* spriteFrame = art.spriteFrame(missile.firedBy->missileSprite, {"idle", secondsOf(game.now)});
        scene.billboards.push_back(floating(missile.position, spriteFrame, 0.42F, true));
    }
    for (const Effect& effect : game.effects) {
        const int age = game.now - effect.startedAt;
        const SpriteFrame* spriteFrame = art.spriteFrame(effect.isExplosion ? stock::explosion : stock::puff,
                                                         {"idle", secondsOf(age), Timing::Once});
        const float scatter =
            static_cast<float>(scramble(static_cast<std::uint32_t>(effect.position.x.raw ^ effect.position.y.raw)) %
                               16) /
            100;
        scene.billboards.push_back(floating(effect.position, spriteFrame, 0.33F + scatter, effect.isExplosion));
        if (effect.isExplosion && length(effect.position - player.position) < Fixed::fromInt(blastTicks)) {
            scene.flash = std::max(scene.flash, blastTicks - age);
        }
    }
    return scene;
}

} // namespace diorama::grid
