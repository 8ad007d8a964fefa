#include "engine/kinds/tank/view/Framing.h"

namespace diorama::tank {

Framing Framing::of(const Battle& battle, float aspect, float zoom, glm::vec3 lean) {
    // The near edge is the widest in the picture, and depth shrinks with the camera's slant.
    const auto spanToShow = [&](glm::vec3 size) {
        return std::max((1.06F * size.x + 0.24F * size.z * aspect) / aspect, 0.93F * size.z);
    };
    Bounds players;
    for (const Unit& unit : battle.units) {
        if (unit.player != nobody && (battle.players[unit.player].lives > 0 || battle.outcome != Outcome::Unfinished)) {
            players.include(inWorld(unit.position));
        }
    }
    const Box arena = battle.obstacles.arena();
    const glm::vec3 half = inWorld(arena.half());
    const float whole = std::max(spanToShow(2.0F * half) + 5, 30.0F);
    const float usual = 42 * std::max(1.0F, 1.15F / aspect);
    float span = zoom * (whole < (aspect < 0.8F ? 1.2F : 1.55F) * usual ? whole : usual);
    if (players.empty()) {
        players.include(inWorld(battle.player().position));
    } else if (battle.playerCount() > 1) {
        span = std::max(span, std::min(spanToShow(players.size()) + 20, whole));
    }
    const glm::vec3 seen = glm::vec3(aspect * 0.5F, 0, 0.5F) * span - glm::vec3(7, 0, 1);
    const glm::vec3 play = span >= whole ? glm::vec3(0) : glm::max(half - seen, glm::vec3(0));
    const glm::vec3 middle = inWorld(arena.centre()) - glm::vec3(0, 0, 0.045F * span);
    return {
        glm::clamp(players.centre() + 4.0F * lean, middle - play, middle + play + glm::vec3(0, 0, play.z > 0 ? 2 : 0)),
        span};
}

} // namespace diorama::tank
