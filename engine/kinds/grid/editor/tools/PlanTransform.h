#pragma once

#include "engine/edit/Document.h"
#include "engine/kinds/grid/editor/tools/Edits.h"

namespace diorama::grid {

/// Turns or mirrors the plan by quarters, then shifts it.
struct PlanTransform {
    /// Where one step right and one step down go.
    glm::ivec2 right{1, 0};
    glm::ivec2 down{0, 1};
    glm::ivec2 shift{};

    bool onlyShifts() const { return right.x == 1 && down.y == 1; }
    glm::dvec2 turned(glm::dvec2 vector) const { return glm::dvec2(right) * vector.x + glm::dvec2(down) * vector.y; }
    glm::dvec2 point(glm::dvec2 at) const { return turned(at) + glm::dvec2(shift); }
    glm::ivec2 cell(glm::ivec2 place) const { return glm::floor(point(glm::dvec2(place) + 0.5)); }
    Area area(const Area& cells) const { return Area::between(cell(cells.low), cell(cells.high)); }
    int side(int from) const;
    /// Shifts it further, as little as keeps `cells` on the grid. False if they cannot fit.
    bool keepOn(const SquareGrid& grid, const Area& cells);
};

/// Round the selected cells and entities.
Area boundsOf(const Level& level, const Selection& selection);
/// Lays part of one level into another, with all its layers and its entities under their own ids, and returns it as it
/// then lies. What falls off the map is dropped. `schema` says which entities have a facing to turn.
Selection copyPart(const Level& from, const Selection& part, Level& into, const PlanTransform& transform,
                   const Schema& schema, const Locks& locked = {});
/// The same within one level, leaving empty cells behind.
Selection moveWithin(Level& level, const Selection& part, const PlanTransform& transform, const Schema& schema,
                     const Locks& locked = {});

} // namespace diorama::grid
