#include "engine/kinds/grid/view/Automap.h"

#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"

namespace diorama::grid {
namespace {

/// In dots.
constexpr int cellSize = 6;

/// Floors above the player's are lighter, and those below darker.
Colour colourOf(const World& world, Cell cell, Fixed level) {
    const Terrain& terrain = world.terrain();
    if (terrain.isWall(cell)) {
        return Colour::rgb(terrain.isSolidWall(cell) ? 0xC69652 : 0x8898A8);
    }
    Colour ground = Colour::rgb(terrain.has(cell, flag::water) ? 0x24486C : 0x3E3226);
    ground = terrain.has(cell, flag::hurts) ? Colour::rgb(0x8A2414) : ground;
    const float gain = std::clamp(1 + 0.5F * (floorOf(world, cell) - level).toFloat(), 0.45F, 2.0F);
    return Colour::fromUnit({glm::vec3(ground.unit()) * gain, 1});
}

/// A line on each side that cannot be crossed from the neighbour.
void drawEdges(Canvas& canvas, const World& world, Cell cell, glm::ivec2 corner) {
    const Terrain& terrain = world.terrain();
    for (int side = 0; side < sideCount && !world.isFlat() && !terrain.isWall(cell); ++side) {
        const Cell next = terrain.beside(cell, side);
        if (!terrain.isWall(next) && barriersBetween(world, next, cell, Mover::player()).onEdge()) {
            const glm::ivec2 size = side % 2 == 0 ? glm::ivec2(1, cellSize) : glm::ivec2(cellSize, 1);
            canvas.fill(corner + glm::max(sideSteps[side], 0) * (cellSize - 1), size, Colour::rgb(0xE8D0A0));
        }
    }
}

/// The red, green and blue keys have a triangle, a square and a ring, and so do their doors.
void drawKeyShape(Canvas& canvas, int key, glm::ivec2 corner) {
    constexpr std::array<std::array<std::uint8_t, cellSize>, 3> shapes{{{0x0C, 0x0C, 0x1E, 0x1E, 0x3F, 0x3F},
                                                                        {0x3F, 0x3F, 0x3F, 0x3F, 0x3F, 0x3F},
                                                                        {0x1E, 0x33, 0x21, 0x21, 0x33, 0x1E}}};
    for (int y = 0; y < cellSize; ++y) {
        for (int x = 0; x < cellSize; ++x) {
            if ((shapes.at(key)[y] >> x & 1) != 0) {
                canvas.fill(corner + glm::ivec2(x, y), {1, 1}, keyColours()[key].colour);
            }
        }
    }
}

void drawMarks(Canvas& canvas, const World& world, Cell cell, glm::ivec2 corner) {
    for (const int index : world.entitiesAt(cell)) {
        const PlacedEntity& entity = world.entity(index);
        const Colour colour = Colour::rgb(0xE8E8E8);
        const bool lies = world.state(index).phase == Phase::Idle;
        if (entity.colour != nothing && (entity.role() == Role::Door || (entity.role() == Role::Key && lies))) {
            drawKeyShape(canvas, entity.colour, corner);
        } else if (entity.role() == Role::Door) {
            const bool across = world.terrain().doorRunsAcross(cell);
            canvas.fill(corner + (across ? glm::ivec2(0, 2) : glm::ivec2(2, 0)),
                        across ? glm::ivec2(cellSize, 2) : glm::ivec2(2, cellSize), colour);
        } else if (lies && (entity.role() == Role::Key || entity.role() == Role::Exit)) {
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
    const Fixed horizon = floorUnder(world, player.position) + eyeHeight + fromEighths(wallHeight);
    // The fan shifts each tick, so that its gaps fill in.
    const int first = player.angle - quarterTurn / 2 + game.now % 8 * spacing / 8;
    for (int ray = 0; ray < rays; ++ray) {
        terrain.trace(player.position, direction(static_cast<Angle>(first + ray * spacing)), Fixed::fromInt(20),
                      [&](const Trace& entry) {
                          const Cell from = terrain.beside(entry.cell, entry.side);
                          if (isSealed(world, from, entry.cell, Beam::Sight) && !terrain.isWall(entry.cell)) {
                              return true;
                          }
                          seen_.set(entry.cell, 1);
                          // A floor a whole wall above the eye hides what is on it.
                          return isFilled(world, entry.cell, Beam::Sight) || floorOf(world, entry.cell) > horizon;
                      });
    }
}

void Automap::draw(Canvas& canvas, const GameState& game, int rows) const {
    const Terrain& terrain = game.world.terrain();
    const glm::ivec2 middle = glm::ivec2(canvas.width(), rows) / 2;
    const glm::ivec2 origin = middle - glm::ivec2(toDouble(game.player.position) * double{cellSize});
    const glm::ivec2 reach = middle / cellSize + 1;
    const Fixed level = floorUnder(game.world, game.player.position);
    canvas.darken({0, 0}, middle * 2, 23);
    for (int down = -reach.y; down <= reach.y; ++down) {
        for (int across = -reach.x; across <= reach.x; ++across) {
            const glm::ivec2 place = placeOf(game.player.position) + glm::ivec2(across, down);
            const Cell cell = terrain.cell(place);
            if (!hasSeen(cell)) {
                continue;
            }
            const glm::ivec2 corner = origin + place * cellSize;
            canvas.fill(corner, glm::ivec2(cellSize), colourOf(game.world, cell, level));
            drawEdges(canvas, game.world, cell, corner);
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
