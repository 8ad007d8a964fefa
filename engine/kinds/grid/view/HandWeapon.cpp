#include "engine/kinds/grid/view/HandWeapon.h"

#include "engine/kinds/grid/game/Counters.h"

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

namespace diorama::grid {

void drawWeapon(Canvas& canvas, const GameState& game, const std::uint8_t* colours, int rows) {
    const Player& player = game.player;
    if (player.weapon == nothing) {
        return;
    }
    const Definition& weapon = *game.weapons()[player.weapon];
    const AttackSpec& attack = weapon.attackAt(player.attack);
    const int sinceStrike = game.now - player.shotAt - attack.windUpTicks;
    const float fired = sinceStrike < 0 ? 1 : static_cast<float>(sinceStrike) / static_cast<float>(attack.reloadTicks);
    const float pace = std::min(1.0F, length(player.velocity).toFloat() * 16);
    const float swing = player.stride.toFloat() * glm::two_pi<float>() / 3;
    glm::vec2 offset = glm::vec2(7 * std::sin(swing), 3 - 3 * std::cos(2 * swing)) * pace;
    // It kicks after a shot, and else rises from below while it is readied.
    offset.y +=
        fired < 1 ? 7 * (1 - fired) * (1 - fired)
                  : static_cast<float>(std::min(player.reload, 12) *
                                       (attack.ammoCounter.empty() || counterOf(game, attack.ammoCounter) > 0 ? 5 : 0));
    Pose pose = fired < 1 ? Pose{"fire", fired, Pose::Timing::Fraction} : Pose();
    if (sinceStrike < 0) {
        const float wound = 1 + static_cast<float>(sinceStrike) / static_cast<float>(attack.windUpTicks);
        pose = {"wind_up", wound, Pose::Timing::Fraction};
        offset = glm::vec2(24, 14) * wound;
    }
    canvas.stamp(canvas.art().spriteFrame(weapon.handSprite, pose),
                 glm::ivec2(canvas.width() / 2, rows) + glm::ivec2(offset), colours);
    canvas.fill({canvas.width() / 2 - 1, rows / 2 - 1}, {2, 2}, Colour::rgb(0xF6E4BA));
}

} // namespace diorama::grid
