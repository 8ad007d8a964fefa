#include "engine/kinds/grid/editor/views/PlayMarks.h"

namespace diorama::grid {
namespace {

using namespace plan;

glm::vec2 flat(glm::vec3 vector) {
    return {vector.x, vector.z};
}

} // namespace

void drawTrails(PlanPen& pen, std::span<const Trail> trails) {
    /// A longer step was a teleport.
    constexpr float longestStep = 2;
    const Colour path = withAlpha(Colour::rgb(0x40F0FF), trails.size() > 3 ? 110 : 210);
    for (const Trail& trail : trails) {
        for (std::size_t point = 1; point < trail.path.size(); ++point) {
            if (glm::distance(trail.path[point - 1], trail.path[point]) < longestStep) {
                pen.sketch.line(pen.camera.pixelOfWorld(trail.path[point - 1]),
                                pen.camera.pixelOfWorld(trail.path[point]), 2 * pen.unit, path);
            }
        }
    }
    for (const Trail& trail : trails) {
        for (const glm::vec3 hurt : trail.hurts) {
            pen.sketch.disc(pen.camera.pixelOfWorld(hurt), pen.span(0.16F, 3), withAlpha(Colour::rgb(0xFF7020), 190));
        }
        for (const glm::vec3 death : trail.deaths) {
            const glm::vec2 at = pen.camera.pixelOfWorld(death);
            const float arm = pen.span(0.22F, 4);
            pen.sketch.disc(at, arm * 1.9F, danger);
            pen.sketch.line(at - arm, at + arm, 2 * pen.unit, white);
            pen.sketch.line(at + glm::vec2(-arm, arm), at + glm::vec2(arm, -arm), 2 * pen.unit, white);
        }
    }
}

void drawGame(PlanPen& pen, const Game& game, bool showsSenses) {
    for (const Actor& enemy : game.enemies()) {
        const glm::vec2 at = pen.camera.pixelOfWorld(enemy.position);
        const Colour mood = enemy.seesPlayer ? danger : Colour::rgb(0xFFE070);
        for (std::size_t point = 1; showsSenses && point < enemy.sight.size(); ++point) {
            pen.sketch.polygon(std::array{at, pen.camera.pixelOfWorld(enemy.sight[point - 1]),
                                          pen.camera.pixelOfWorld(enemy.sight[point])},
                               withAlpha(mood, enemy.seesPlayer ? 50 : 24));
        }
        for (std::size_t point = 0; showsSenses && point < enemy.route.size(); ++point) {
            pen.sketch.line(point == 0 ? at : pen.camera.pixelOfWorld(enemy.route[point - 1]),
                            pen.camera.pixelOfWorld(enemy.route[point]), 1.5F * pen.unit, danger);
        }
        pen.drawFacing(at, flat(enemy.facing), pen.span(0.34F, 4), white);
        pen.sketch.disc(at, pen.span(0.34F, 4), white);
        pen.sketch.disc(at, pen.span(0.34F, 4) - 1.5F * pen.unit, danger);
    }
    drawEye(pen, game.player(), friendly);
}

void drawEye(PlanPen& pen, const Actor& eye, Colour colour) {
    const glm::vec2 at = pen.camera.pixelOfWorld(eye.position);
    const glm::vec2 ahead = flat(eye.facing) * pen.span(1.6F, 20);
    const glm::vec2 side = glm::vec2(-ahead.y, ahead.x) * 0.74F;
    pen.sketch.polygon(std::array{at, at + ahead + side, at + ahead - side}, withAlpha(colour, 90));
    pen.sketch.disc(at, pen.span(0.2F, 5), white);
    pen.sketch.disc(at, pen.span(0.2F, 5) - 1.5F * pen.unit, colour);
}

} // namespace diorama::grid
