#include "engine/kinds/grid/view/Billboards.h"

#include "engine/kinds/grid/game/combat/Combat.h"
#include "engine/kinds/grid/game/combat/Enemies.h"
#include "engine/kinds/grid/game/combat/Weapons.h"
#include "engine/kinds/grid/game/state/Heights.h"
#include "engine/kinds/grid/view/Pieces.h"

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
        return {"attack", static_cast<double>(state.timer) / attackTicks(entity.type->attackAt(state.attack)),
                Timing::Fraction};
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

const std::string& lookOf(const PlacedEntity& entity, const EntityState& state) {
    if (const Stage* stage = entity.type->stageAfter(state.damageTaken); stage != nullptr && !stage->sprite.empty()) {
        return stage->sprite;
    }
    return state.spent && !entity.type->onSprite.empty() ? entity.type->onSprite : entity.look;
}

/// One that flies falls as it dies.
float liftOf(const PlacedEntity& entity, const EntityState& state) {
    const float fallen = state.phase == Phase::Dying ? static_cast<float>(state.timer) / dyingTicks : 0;
    return state.phase == Phase::Dead ? 0 : entity.type->flying.toFloat() * (1 - fallen * fallen);
}

bool isFlashing(const GameState& game) {
    const Definition* weapon = weaponInHand(game);
    if (weapon == nullptr) {
        return false;
    }
    const AttackSpec& attack = weapon->attackAt(game.player.attack);
    const int since = game.now - game.player.shotAt - attack.windUpTicks;
    return attack.flashes && since >= 0 && since < muzzleTicks;
}

/// Raises an effect so that its middle is at a height over a level, but not into the floor.
Billboard floating(const World& world, FixedVec2 position, Fixed level, const SpriteFrame* spriteFrame, float height,
                   bool isBright) {
    const float size = spriteFrame != nullptr ? static_cast<float>(spriteFrame->size.y) / textureSide : 0;
    const float bottom = std::max(floorUnder(world, position).toFloat(), level.toFloat() + height - size / 2);
    return {toDouble(position), spriteFrame, bottom,
            isBright,           nothing,     ceilingOf(world, world.terrain().cellAt(position)).toFloat()};
}

/// A walker is seen to climb a step as it comes up to it.
float feetOf(const World& world, FixedVec2 at, bool walks) {
    constexpr float ramp = 0.3F;
    const Terrain& terrain = world.terrain();
    const Cell cell = terrain.cellAt(at);
    const float own = footingOf(world, cell).toFloat();
    float feet = own;
    for (int side = 0; side < sideCount && walks && !world.isFlat() && cell != noCell; ++side) {
        const float toEdge =
            0.5F - glm::dot(glm::vec2(toDouble(at - terrain.centre(cell))), glm::vec2(sideSteps[side]));
        const Cell next = terrain.beside(cell, side);
        if (toEdge < ramp && !terrain.isWall(next) &&
            floorOf(world, next) - floorOf(world, cell) <= fromEighths(highestStep)) {
            feet = std::max(feet, glm::mix(footingOf(world, next).toFloat(), own, toEdge / ramp));
        }
    }
    return feet;
}

} // namespace

Billboard billboardOf(const World& world, const PlacedEntity& entity, const EntityState& state, glm::dvec2 eye,
                      int tick, Art& art) {
    const glm::dvec2 position = toDouble(state.position);
    const glm::vec2 toEye = eye - position;
    const glm::vec2 facing = toDouble(state.facing);
    Pose pose = poseOf(entity, state, tick);
    pose.turn = std::atan2(facing.x * toEye.y - facing.y * toEye.x, glm::dot(facing, toEye)) / glm::two_pi<float>();
    const bool isInWall = entity.role() == Role::Door || entity.sides != 0;
    const SpriteFrame* const frame = isInWall ? nullptr : art.spriteFrame(lookOf(entity, state), pose);
    const Cell cell = world.terrain().cellAt(state.position);
    const bool isCreature = entity.type->isCreature() && state.phase != Phase::Dead;
    // What lies in water floats on it.
    float height =
        isCreature || entity.type->solid ? feetOf(world, state.position, isCreature) : floorOf(world, cell).toFloat();
    if (entity.hangs && frame != nullptr) {
        height = ceilingHeightOf(world, cell).toFloat() - static_cast<float>(frame->size.y) / textureSide;
    }
    return {position,
            frame,
            height + liftOf(entity, state),
            entity.role() == Role::Key,
            nothing,
            ceilingOf(world, cell).toFloat(),
            isCreature};
}

void addEntities(GridScene& scene, const World& world, Art& art, const ShowTest& mayShow) {
    const glm::dvec2 ahead(std::cos(scene.angle), std::sin(scene.angle));
    world.forEachIn(Area::around(scene.eye, static_cast<int>(viewDistanceOf(world, art.shading()))), [&](int index) {
        const PlacedEntity& entity = world.entity(index);
        const EntityState& state = world.state(index);
        if (entity.look.empty() || state.phase == Phase::Gone ||
            (state.phase == Phase::Waiting && !scene.showsWaiting) ||
            glm::dot(toDouble(state.position) - scene.eye, ahead) < 0) {
            return;
        }
        if (entity.role() == Role::Enemy && entity.type->burstsAfter(state.damageTaken)) {
            addPieces(scene, world, art.pieces(lookOf(entity, state)), state.position,
                      state.phase == Phase::Dying ? state.timer : dyingTicks);
        } else if (entity.role() == Role::Door || entity.sides != 0 ||
                   !mayShow(toDouble(state.position), art.halfWidthOf(lookOf(entity, state)) + 0.3F)) {
            return;
        } else {
            scene.billboards.push_back(billboardOf(world, entity, state, scene.eye, scene.tick, art));
            scene.billboards.back().entity = index;
        }
        if (state.phase == Phase::Dead && !state.looted && entity.type->ammo > 0) {
            scene.billboards.push_back({toDouble(state.position) - ahead * 0.1, art.spriteFrame(stock::droppedAmmo, {}),
                                        floorUnder(world, state.position).toFloat()});
        }
    });
}

GridScene sceneOf(const GameState& game, int rows, int height, Art& art, float fallen) {
    constexpr float lyingHeight = 0.1F;
    const World& world = game.world;
    const Player& player = game.player;
    GridScene scene{toDouble(player.position), toRadians(player.angle), rows, GridScene::focalLengthFor(height),
                    flickerAt(game.now)};
    scene.flash = isFlashing(game) ? muzzleFlash : 0;
    const Cell cell = world.terrain().cellAt(player.position);
    const Fixed standing = std::min(footingOf(world, cell) + eyeHeight + player.eyeLag, ceilingOf(world, cell));
    scene.eyeHeight = glm::mix(standing.toFloat(), floorOf(world, cell).toFloat() + lyingHeight, fallen * fallen);
    scene.pitch = glm::mix(player.pitch.toFloat(), 0.15F, fallen);
    scene.tick = game.now;
    scene.showsEntities = true;
    for (const Missile& missile : game.missiles) {
        const SpriteFrame* spriteFrame = art.spriteFrame(missile.spec().missileSprite, {"idle", secondsOf(game.now)});
        scene.billboards.push_back(floating(world, missile.position, missile.level, spriteFrame, 0.42F, true));
    }
    for (const Effect& effect : game.effects) {
        const int age = game.now - effect.startedAt;
        if (effect.piecesOf != nullptr) {
            addPieces(scene, game.world, art.pieces(effect.piecesOf->sprite), effect.position, age);
            continue;
        }
        const SpriteFrame* spriteFrame = art.spriteFrame(effect.isExplosion ? stock::explosion : stock::puff,
                                                         {"idle", secondsOf(age), Timing::Once});
        const float scatter =
            static_cast<float>(scramble(static_cast<std::uint32_t>(effect.position.x.raw ^ effect.position.y.raw)) %
                               16) /
            100;
        scene.billboards.push_back(
            floating(world, effect.position, effect.level, spriteFrame, 0.33F + scatter, effect.isExplosion));
        if (effect.isExplosion && length(effect.position - player.position) < Fixed::fromInt(blastTicks)) {
            scene.flash = std::max(scene.flash, blastTicks - age);
        }
    }
    return scene;
}

} // namespace diorama::grid
