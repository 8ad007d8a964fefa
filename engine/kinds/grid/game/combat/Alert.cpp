#include "engine/kinds/grid/game/combat/Alert.h"

namespace diorama::grid {

void alertEnemy(Tick& tick, int index) {
    World& world = tick.game.world;
    if (world.state(index).phase == Phase::Idle) {
        EntityState& enemy = world.edit(index);
        enemy.enter(Phase::Chasing);
        enemy.walks = false;
        enemy.cooldown = tick.game.random.between(ticksPerSecond / 4, ticksPerSecond * 3 / 4);
        tick.play(world.entity(index).type->alertSound, enemy.position);
    }
}

} // namespace diorama::grid
