#include "engine/kinds/grid/view/raycaster/WallCaster.h"

#include "engine/kinds/grid/view/raycaster/CellWalk.h"

namespace diorama::grid {
namespace {

using Fill = RenderCells::Fill;

constexpr float nearestWall = 0.02F;
constexpr float infinitelyFar = 1e30F;

/// The column of a texture at `along` of the way, in the map's own direction, across one side of a block.
inline const std::uint8_t* textureColumn(const std::uint8_t* texture, float along, int side) {
    const int column = std::clamp(static_cast<int>(along * textureSide), 0, textureSide - 1);
    const bool runsBackward = side == 0 || side == 3;
    return texture + std::ptrdiff_t{runsBackward ? textureSide - 1 - column : column} * textureSide;
}

/// The side of a block that a ray meets, going along an axis.
int sideMet(glm::vec2 ray, int axis) {
    return ray[axis] < 0 ? axis : axis + 2;
}

/// Fills the column in, and returns true, if the ray meets the panel of the door in the cell that it has come to.
bool castDoor(const World& world, const RenderCells& cells, glm::vec2 eye, glm::vec2 ray, CellWalk walk,
              WallColumn& column) {
    const RenderCells::Block& door = cells.blocks()[walk.index];
    const glm::vec2 corner = cells.placeAt(walk.index) - cells.area().low;
    const int axis = door.runsAcross ? 1 : 0;
    const float depth = ray[axis] == 0 ? infinitelyFar : (corner[axis] + 0.5F - eye[axis]) / ray[axis];
    if (depth < walk.entry || depth > walk.exit()) {
        return false;
    }
    const float along =
        eye[1 - axis] + ray[1 - axis] * depth - corner[1 - axis] - world.state(door.door).open.toFloat();
    if (along < 0) {
        return false;
    }
    column.depth = depth;
    column.hit = walk.index;
    column.from = walk.index;
    column.side = sideMet(ray, axis);
    column.texels = textureColumn(door.faces[0], along, column.side);
    return true;
}

void castRay(const World& world, const RenderCells& cells, glm::vec2 eye, glm::vec2 ray, WallColumn& column) {
    const Fill* const fills = cells.fills();
    CellWalk walk(eye, ray, cells.width());
    do {
        if (fills[walk.index] == Fill::Door && castDoor(world, cells, eye, ray, walk, column)) {
            return;
        }
        do {
            walk.advance();
        } while (fills[walk.index] == Fill::Open);
    } while (fills[walk.index] == Fill::Door);
    column.depth = walk.entry;
    column.hit = walk.index;
    column.from = walk.index - (walk.axis == 0 ? walk.step.x : walk.step.y);
    column.side = sideMet(ray, walk.axis);
    const glm::vec2 point = eye + ray * walk.entry;
    const float along = walk.axis == 0 ? point.y : point.x;
    const std::uint8_t* const face = cells.blocks()[walk.index].faces[column.side];
    column.texels = fills[walk.index] == Fill::Edge
                        ? nullptr
                        : textureColumn(face, along - static_cast<float>(static_cast<int>(along)), column.side);
}

/// Puts a wall that lies between cells into the columns in which it is the nearest.
void castSlidingWall(const Terrain& terrain, const SlidingWall& wall, const RenderCells& cells, const Projection& view,
                     Art& art, std::span<WallColumn> columns) {
    const glm::ivec2 start = terrain.grid->place(wall.from);
    const glm::vec2 corner =
        glm::vec2(start - cells.area().low) + glm::vec2(sideSteps[wall.side]) * wall.progress.toFloat();
    const glm::ivec2 place = start + sideSteps[wall.side] * wall.progress.floor();
    if (!cells.area().grown(-1).contains(place)) {
        return;
    }
    std::array<const std::uint8_t*, sideCount> faces{};
    for (int side = 0; side < sideCount; ++side) {
        const std::string_view texture =
            wall.faces[side] != 0 ? terrain.faces[side].nameOf(wall.faces[side]) : terrain.walls.nameOf(wall.wall);
        faces[side] = art.shaded(texture).data();
    }
    const glm::vec2 eye = view.localEye;
    for (int x = 0; x < static_cast<int>(columns.size()); ++x) {
        const glm::vec2 ray = view.rayAt(x);
        const glm::vec2 safe(ray.x == 0 ? 1e-9F : ray.x, ray.y == 0 ? 1e-9F : ray.y);
        const glm::vec2 entries = glm::min((corner - eye) / safe, (corner + 1.0F - eye) / safe);
        const glm::vec2 exits = glm::max((corner - eye) / safe, (corner + 1.0F - eye) / safe);
        const int axis = entries.x > entries.y ? 0 : 1;
        const float depth = entries[axis];
        WallColumn& column = columns[x];
        if (depth > 0 && depth < std::min(exits.x, exits.y) && depth <= column.depth) {
            const glm::ivec2 seenFrom(eye + ray * std::max(0.0F, depth - nearestWall));
            column.depth = depth;
            column.hit = cells.indexOf(place);
            column.from = seenFrom.y * cells.width() + seenFrom.x;
            column.side = sideMet(ray, axis);
            column.texels = textureColumn(faces[column.side], (eye + ray * depth - corner)[1 - axis], column.side);
        }
    }
}

} // namespace

void castWalls(const World& world, const RenderCells& cells, const Projection& view, Art& art,
               std::span<WallColumn> columns) {
    for (int x = 0; x < static_cast<int>(columns.size()); ++x) {
        castRay(world, cells, view.localEye, view.rayAt(x), columns[x]);
    }
    for (const SlidingWall& wall : world.slidingWalls()) {
        if (wall.isMoving()) {
            castSlidingWall(world.terrain(), wall, cells, view, art, columns);
        }
    }
    for (WallColumn& column : columns) {
        column.depth = std::max(column.depth, nearestWall);
        column.half = std::min(view.rows / 2, static_cast<int>(0.5F * view.focalLength / column.depth + 0.4999F));
    }
}

} // namespace diorama::grid
