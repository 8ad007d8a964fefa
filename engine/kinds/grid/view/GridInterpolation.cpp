#include "engine/kinds/grid/view/GridInterpolation.h"

#include "engine/kinds/grid/game/state/Heights.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// Nothing walks so far in a tick. What has, was put there, and is not seen on the way.
constexpr Fixed longestTickStep = Fixed::from(0.3);

/// `lag` is the share of the way back from `now` to `before`.
Fixed lagged(Fixed before, Fixed now, Fixed lag) {
    return now + (before - now) * lag;
}

FixedVec2 lagged(FixedVec2 before, FixedVec2 now, Fixed lag) {
    return length(before - now) > longestTickStep ? now : now + (before - now) * lag;
}

void lagPlayer(const Player& before, Player& player, Fixed lag) {
    player.position = lagged(before.position, player.position, lag);
    player.velocity = lagged(before.velocity, player.velocity, lag);
    player.pitch = lagged(before.pitch, player.pitch, lag);
    const auto turnBack = static_cast<std::int16_t>(before.angle - player.angle);
    player.angle = static_cast<Angle>(player.angle + (lag * turnBack).floor());
    const bool hasWrapped = player.stride < before.stride;
    player.stride = lagged(hasWrapped ? before.stride - Player::strideCycle : before.stride, player.stride, lag);
}

void lagWorld(const World& before, World& world, Fixed lag) {
    for (const int index : world.active()) {
        if (index >= before.entityCount()) {
            continue;
        }
        const EntityState& was = before.state(index);
        if (was.position != world.state(index).position || was.open != world.state(index).open) {
            EntityState& state = world.edit(index);
            state.position = lagged(was.position, state.position, lag);
            state.open = lagged(was.open, state.open, lag);
        }
    }
    std::vector<SlidingWall>& walls = world.editSlidingWalls();
    for (std::size_t wall = 0; wall < std::min(walls.size(), before.slidingWalls().size()); ++wall) {
        if (walls[wall].isMoving()) {
            walls[wall].progress = lagged(before.slidingWalls()[wall].progress, walls[wall].progress, lag);
        }
    }
}

/// Whether `later` is in the same unedited level, so many ticks on.
bool follows(const GameState& later, const GameState& earlier, int ticks) {
    return later.now == earlier.now + ticks && later.world.revision() == earlier.world.revision() &&
           later.world.sharedEntities() == earlier.world.sharedEntities();
}

} // namespace

void GridInterpolation::record(const GameState& game, Cheats cheats) {
    previous_.swap(latest_);
    latest_ = game;
    missilesMoved_ = !cheats.frozenEnemies;
}

std::optional<GameState> GridInterpolation::between(const GameState& game, float blend) const {
    if (blend >= 1 || game.outcome != Outcome::Unfinished || !previous_ || !latest_ || !follows(game, *latest_, 0) ||
        !follows(game, *previous_, 1) || game.player.position != latest_->player.position) {
        return std::nullopt;
    }
    const Fixed lag = Fixed::from(1 - std::max(blend, 0.0F));
    GameState shown = game;
    if (game.player.teleportedAt != game.now) {
        lagPlayer(previous_->player, shown.player, lag);
    }
    lagWorld(previous_->world, shown.world, lag);
    if (game.player.teleportedAt != game.now) {
        // The eye moves smoothly, though its cell and so its floor may differ between the two ticks.
        const auto footing = [](const World& world, const Player& player) {
            return footingOf(world, world.terrain().cellAt(player.position));
        };
        const Fixed before = footing(previous_->world, previous_->player) + previous_->player.eyeLag;
        const Fixed now = footing(game.world, game.player) + game.player.eyeLag;
        shown.player.eyeLag = lagged(before, now, lag) - footing(shown.world, shown.player);
    }
    for (Missile& missile : shown.missiles) {
        if (missilesMoved_ || missile.isPlayers()) {
            missile.position = missile.position - missile.velocity * lag;
            missile.level -= missile.slope * length(missile.velocity) * lag;
        }
    }
    return shown;
}

} // namespace diorama::grid
