#include "engine/kinds/grid/editor/views/PlanMarks.h"

#include "engine/core/Font.h"
#include "engine/kinds/grid/editor/views/PlayMarks.h"
#include "engine/kinds/grid/game/GridGame.h"
#include "engine/kinds/grid/view/light/Lighting.h"

namespace diorama::grid {

using namespace plan;

void PlanMarks::draw(const World& world, const std::shared_ptr<const logic::Program>& program, const Overlay& overlay,
                     const PlanCamera& camera, const Frame& frame) {
    constexpr int wash = 45;
    pen_.camera = camera;
    pen_.unit = frame.scale;
    const SquareGrid& grid = *world.terrain().grid;
    wiring_.follow(world);
    drawNumbers(world, overlay);
    pen_.drawRegion(overlay.selection.cells, grid, selected, wash);
    drawTrails(pen_, overlay.trails);
    wiring_.drawPatrols(world, overlay);
    entities_.drawEntities(world, overlay);
    if (overlay.shown["links"].flag()) {
        wiring_.drawLinks(world, overlay);
        wiring_.drawWires(world, program, overlay);
        entities_.drawNames(world, overlay);
    }
    if (overlay.game != nullptr) {
        entities_.drawStrays(world, stateOf(*overlay.game).world);
        drawGame(pen_, *overlay.game, overlay.shown["senses"].flag());
    } else if (overlay.otherEye) {
        drawEye(pen_, *overlay.otherEye, selected);
    }
    pen_.drawRegion(overlay.ghost.cells, grid, white, overlay.ghost.level ? 0 : wash);
    for (const Entity& entity : overlay.ghost.entities) {
        entities_.drawEntity(world, PlacedEntity::from(entity, world.definitions(), grid), false, 170);
    }
    for (const Segment& segment : overlay.ghost.segments) {
        const glm::vec2 from = camera.pixelOfWorld(segment.from);
        const glm::vec2 to = camera.pixelOfWorld(segment.to);
        segment.arrow ? pen_.drawArrow(from, to, segment.colour)
                      : pen_.sketch.line(from, to, pen_.span(0.14F, 3), segment.colour);
    }
    pen_.sketch.draw(frame);
}

// Without an overlay, they show around a brush that changes them.
void PlanMarks::drawNumbers(const World& world, const Overlay& overlay) {
    const SquareGrid& grid = *world.terrain().grid;
    const std::string_view brushed = overlay.brush != nullptr ? std::string_view(overlay.brush->layer) : "";
    if (overlay.shown["light_levels"].flag()) {
        drawLayerNumbers(world, wholeOf(grid), "light");
    } else if (overlay.shown["heights"].flag()) {
        drawLayerNumbers(world, wholeOf(grid), brushed == "ceiling_height" ? brushed : "floor_height");
    } else if ((brushed == "light" || brushed.ends_with("_height")) && overlay.ghost.entities.empty()) {
        Area near;
        for (const CellRun run : overlay.ghost.cells.runs()) {
            near.include(grid.place(run.first));
            near.include(grid.place(run.first + run.count - 1));
        }
        drawLayerNumbers(world, near.grown(2).within(wholeOf(grid)), brushed);
    }
}

void PlanMarks::drawLayerNumbers(const World& world, const Area& cells, std::string_view layer) {
    const Terrain& terrain = world.terrain();
    const float dot = std::round(pen_.unit);
    const Area seen = pen_.camera.visible().within(cells);
    if (seen.empty() || pen_.span(1) < 14 * dot) {
        return;
    }
    const bool isLight = layer == "light";
    const Bitmap<CellLight> light = lightIn(world, isLight ? seen : Area());
    cellsIn(seen, *terrain.grid).forEach([&](Cell cell) {
        const glm::ivec2 place = terrain.grid->place(cell);
        if (isLight && terrain.isWall(cell)) {
            return;
        }
        // A wall has only its top.
        const int height =
            layer == "floor_height" && !terrain.isWall(cell) ? terrain.floorAt(cell) : terrain.ceilingAt(cell);
        const int number = isLight ? light.at(place.x - seen.low.x, place.y - seen.low.y).level : height;
        const bool isMarked = isLight ? number != terrain.light[cell] : terrain.isWall(cell);
        pen_.sketch.text(std::to_string(number),
                         pen_.camera.pixelOf(glm::dvec2(place) + 0.5) - glm::vec2(0, dot * Font::lineHeight / 2), dot,
                         Colour::rgb(isMarked ? 0xFFE070 : 0xFFFFFF), 0.5F);
    });
}

} // namespace diorama::grid
