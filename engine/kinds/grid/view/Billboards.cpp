#include "engine/kinds/grid/view/Billboards.h"

#include "engine/kinds/grid/game/GridGame.h"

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

Pose poseOf(const Thing& thing, const Live& live, int tick) {
    switch (thing.role() == Role::Enemy ? live.phase : Phase::Idle) {
    case Phase::Chasing:
        return {"walk", secondsOf(live.timer)};
    case Phase::Attacking:
        return {"attack", static_cast<double>(live.timer) / GridGame::attackTicks, Timing::Fraction};
    case Phase::Flinching:
        return {"pain", secondsOf(live.timer) * 4, Timing::Fraction};
    case Phase::Dying:
        return {"die", static_cast<double>(live.timer) / GridGame::dyingTicks, Timing::Fraction};
    case Phase::Dead:
        return {"die", 1, Timing::Fraction};
    default:
        // Each starts at its own point, so that a row of flames does not burn in step.
        return {"idle", secondsOf(tick + static_cast<int>(thing.id % ticksPerSecond))};
    }
}

/// Raises an effect so that its middle is at a height.
Billboard floating(FixedVec2 position, const Cutout* cutout, float height, bool isBright) {
    const float size = cutout != nullptr ? static_cast<float>(cutout->size.y) / textureSide : 0;
    return {toDouble(position), cutout, std::max(0.0F, height - size / 2), isBright};
}

} // namespace

Billboard billboardOf(const Thing& thing, const Live& live, glm::dvec2 eye, int tick, Art& art) {
    const glm::dvec2 position = toDouble(live.position);
    const glm::vec2 toEye = eye - position;
    const glm::vec2 facing = toDouble(live.facing);
    Pose pose = poseOf(thing, live, tick);
    pose.turn = std::atan2(facing.x * toEye.y - facing.y * toEye.x, glm::dot(facing, toEye)) / glm::two_pi<float>();
    return {position, thing.role() == Role::Door ? nullptr : art.cutout(thing.look, pose), 0,
            thing.role() == Role::Key};
}

void addThings(Shot& shot, const World& world, int tick, bool showsWaiting, Art& art) {
    const glm::dvec2 ahead(std::cos(shot.angle), std::sin(shot.angle));
    world.forEachIn(Area::around(shot.eye, static_cast<int>(art.shading().viewDistance)), [&](int index) {
        const Thing& thing = world.thing(index);
        const Live& live = world.live(index);
        if (thing.look.empty() || live.phase == Phase::Gone || (live.phase == Phase::Waiting && !showsWaiting) ||
            glm::dot(toDouble(live.position) - shot.eye, ahead) < 0) {
            return;
        }
        Billboard billboard = billboardOf(thing, live, shot.eye, tick, art);
        billboard.thing = index;
        shot.billboards.push_back(billboard);
        if (live.phase == Phase::Dead && !live.fired && thing.type->ammo > 0) {
            shot.billboards.push_back({billboard.position - ahead * 0.1, art.cutout(stock::droppedAmmo, {})});
        }
    });
}

Shot shotOf(const GridGame& game, int rows, int height, Art& art) {
    const Player& player = game.hero();
    Shot shot{toDouble(player.position), toRadians(player.angle), rows, Shot::focalLengthFor(height),
              Shot::flickerAt(game.now())};
    shot.flash = game.now() - player.shotAt < muzzleTicks ? muzzleFlash : 0;
    addThings(shot, game.world(), game.now(), false, art);
    for (const Missile& missile : game.missiles()) {
        const Cutout* cutout = art.cutout(missile.firedBy->missileSprite, {"idle", secondsOf(game.now())});
        shot.billboards.push_back(floating(missile.position, cutout, 0.42F, true));
    }
    for (const Burst& burst : game.bursts()) {
        const int age = game.now() - burst.startedAt;
        const Cutout* cutout =
            art.cutout(burst.isExplosion ? stock::explosion : stock::puff, {"idle", secondsOf(age), Timing::Once});
        const float scatter =
            static_cast<float>(scramble(static_cast<std::uint32_t>(burst.position.x.raw ^ burst.position.y.raw)) % 16) /
            100;
        shot.billboards.push_back(floating(burst.position, cutout, 0.33F + scatter, burst.isExplosion));
        if (burst.isExplosion && length(burst.position - player.position) < Fixed::fromInt(blastTicks)) {
            shot.flash = std::max(shot.flash, blastTicks - age);
        }
    }
    return shot;
}

} // namespace diorama::grid
