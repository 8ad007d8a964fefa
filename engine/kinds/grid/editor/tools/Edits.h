#pragma once

#include "engine/core/Assets.h"
#include "engine/edit/Locks.h"
#include "engine/kinds/grid/game/state/Definitions.h"
#include "engine/kinds/grid/game/state/Terrain.h"

#include <optional>

/// Small changes to a level that tools, commands and quick fixes share.
namespace diorama::grid {

constexpr std::string_view usualWall = "textures/sandstone.png";
constexpr std::string_view usualFloor = "textures/floor_tiles.png";
constexpr std::string_view usualCeiling = "textures/ceiling_stone.png";

template <class Keeps>
Region filtered(const Region& cells, Keeps keeps) {
    std::vector<Cell> kept;
    cells.forEach([&](Cell cell) {
        if (keeps(cell)) {
            kept.push_back(cell);
        }
    });
    return Region::of(kept);
}

void fill(Layer& layer, const Region& cells, CellValue value);
/// Gives the walls in these cells their own texture on every face again, and takes down thin walls.
void clearFaces(Level& level, const Region& cells);
/// Takes the wall out of a cell, if it is on the map.
void carve(Level& level, Cell cell);
/// The same for a door: level with the floor before it, and with a lintel if the wall is taller than a door.
void cutDoorway(Level& level, Cell cell, Assets& assets);
/// Flags the cells as bars or glass if the texture that their walls have been given has gaps, and else as neither.
void setTransparency(Level& level, const Region& cells, std::string_view texture, Assets& assets);
/// Fills the gaps in the map's border.
void wallIn(Level& level);
/// Lays floor, ceiling and light over the cells, and walls round their rim. `textures` has a path for each layer; for
/// one that it lacks, the project's usual texture is used.
void layRoom(Level& level, const Region& cells, const Region& rim, const Properties& textures, int light,
             const Locks& locked, Assets& assets);

/// The middle of the nearest cell that has no wall and no entity; if there is none near, of the cell itself.
glm::dvec3 freeSpotNear(const Level& level, glm::ivec2 place);
/// The side of a point's cell that is nearest to it, among those whose neighbour is a wall (or, if not `wall`, open).
std::optional<int> nearestWallSide(const Terrain& terrain, glm::vec3 point, bool wall = true);
/// Moves an entity from an open cell into the nearest wall beside it. A switch then shows on just that face.
void mount(const Terrain& terrain, Entity& entity, Role role);

/// Whether entities of a type are placed with a property.
bool hasProperty(const Schema& schema, std::string_view type, std::string_view key);
/// Of a door, a switch or a trigger, whether it is built in or the project's own. A decal is fitted as a switch is, and
/// a lift as a trigger. `Role::Marker` for anything else.
Role fittingRole(const Schema& schema, std::string_view type);
/// Moves each point of an entity's patrol, if it has one.
void movePath(Entity& entity, const std::function<glm::dvec2(glm::dvec2)>& move);

void dropDeadLinks(const Level& level, Entity& entity);

} // namespace diorama::grid
