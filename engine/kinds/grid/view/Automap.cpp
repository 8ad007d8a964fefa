#include "engine/kinds/grid/view/Automap.h"

#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/view/GridHud.h"

namespace diorama::grid {
namespace {

/// In dots.
constexpr int cellSize = 6;

void drawMarks(Canvas& canvas, const World& world, Cell cell, glm::ivec2 corner) {
    for (const int index : world.entitiesAt(cell)) {
        const PlacedEntity& entity = world.entity(index);
        const Colour colour = entity.colour != nothing ? keyColours()[entity.colour].colour : Colour::rgb(0xE8E8E8);
        if (entity.role() == Role::Door) {
            const bool across = world.terrain().doorRunsAcross(cell);
            canvas.fill(corner + (across ? glm::ivec2(0, 2) : glm::ivec2(2, 0)),
                        across ? glm::ivec2(cellSize, 2) : glm::ivec2(2, cellSize), colour);
        } else if (world.state(index).phase == Phase::Idle &&
                   (entity.role() == Role::Key || entity.role() == Role::Exit)) {
            canvas.bevel(corner + 1, glm::ivec2(cellSize - 2), colour, false);
        }
    }
}

} // namespace

void Automap::survey(const GameState& game) {
    constexpr int rays = 16;
    constexpr int spacing = quarterTurn / rays;
    const World& world = game.world;
    const Terrain& terrain = world.terrain();
    if (seen_.size() != terrain.grid->cellCount()) {
        seen_ = Layer(terrain.grid->cellCount());
    }
    const Player& player = game.player;
    seen_.set(terrain.cellAt(player.position), 1);
    // The fan shifts each tick, so that its gaps fill in.
    const int first = player.angle - quarterTurn / 2 + game.now % 8 * spacing / 8;
    for (int ray = 0; ray < rays; ++ray) {
        terrain.trace(player.position, direction(static_cast<Angle>(first + ray * spacing)), Fixed::fromInt(20),
                      [&](Cell cell) {
                          seen_.set(cell, 1);
                          return isOpaque(world, cell);
                      });
    }
}

void Automap::draw(Canvas& canvas, const GameState& game) const {
    const Terrain& terrain = game.world.terrain();
    const glm::ivec2 middle = glm::ivec2(canvas.width(), hud::viewHeight) / 2;
    const glm::ivec2 origin = middle - glm::ivec2(toDouble(game.player.position) * double{cellSize});
    const glm::ivec2 reach = middle / cellSize + 1;
    canvas.darken({0, 0}, middle * 2, 23);
    for (int down = -reach.y; down <= reach.y; ++down) {
        for (int across = -reach.x; across <= reach.x; ++across) {
            const glm::ivec2 place = placeOf(game.player.position) + glm::ivec2(across, down);
            const Cell cell = terrain.cell(place);
            if (!hasSeen(cell)) {
                continue;
            }
            const glm::ivec2 corner = origin + place * cellSize;
            const Colour ground = Colour::rgb(terrain.has(cell, flag::hurts) ? 0x8A2414 : 0x3E3226);
            canvas.fill(corner, glm::ivec2(cellSize), terrain.isWall(cell) ? Colour::rgb(0xC69652) : ground);
            drawMarks(canvas, game.world, cell, corner);
        }
    }
    const glm::vec2 ahead = toDouble(direction(game.player.angle)) * 5.0;
    const glm::vec2 tip = glm::vec2(middle) + ahead;
    for (const float side : {-0.6F, 0.0F, 0.6F}) {
        canvas.line(tip, tip - ahead * (side == 0 ? 2.0F : 1.0F) + glm::vec2(-ahead.y, ahead.x) * side,
                    Colour::rgb(0xFFFFFF));
    }
}

} // namespace diorama::grid
