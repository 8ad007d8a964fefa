#include "engine/kinds/grid/view/raycaster/SlidingBlocks.h"

namespace diorama::grid {

SlidingBlocks::SlidingBlocks(const World& world, const RenderCells& cells, Art& art) {
    const Terrain& terrain = world.terrain();
    for (const SlidingWall& wall : world.slidingWalls()) {
        const glm::ivec2 start = terrain.grid->place(wall.from);
        const glm::ivec2 place = start + sideSteps[wall.side] * wall.progress.floor();
        if (!wall.isMoving() || !cells.area().grown(-1).contains(place)) {
            continue;
        }
        Block block{glm::vec2(start - cells.area().low) + glm::vec2(sideSteps[wall.side]) * wall.progress.toFloat(),
                    cells.indexOf(place), fromEighths(terrain.ceilingAt(wall.from)).toFloat()};
        for (int side = 0; side < sideCount; ++side) {
            const std::string_view texture =
                wall.faces[side] != 0 ? terrain.faces[side].nameOf(wall.faces[side]) : terrain.walls.nameOf(wall.wall);
            block.faces[side] = art.texture(texture).at(0);
        }
        blocks_.push_back(block);
    }
}

SlidingBlocks::Hit SlidingBlocks::nearest(glm::vec2 eye, glm::vec2 ray) const {
    Hit hit;
    for (const Block& block : blocks_) {
        const glm::vec2 safe(ray.x == 0 ? 1e-9F : ray.x, ray.y == 0 ? 1e-9F : ray.y);
        const glm::vec2 entries = glm::min((block.corner - eye) / safe, (block.corner + 1.0F - eye) / safe);
        const glm::vec2 exits = glm::max((block.corner - eye) / safe, (block.corner + 1.0F - eye) / safe);
        const int axis = entries.x > entries.y ? 0 : 1;
        const float depth = entries[axis];
        if (depth > 0 && depth < std::min(exits.x, exits.y) && depth <= hit.depth) {
            hit = {depth, axis, (eye + ray * depth - block.corner)[1 - axis], block.cell, block.top, &block.faces};
        }
    }
    return hit;
}

} // namespace diorama::grid
