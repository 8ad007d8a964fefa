#pragma once

#include "engine/core/Geometry.h"
#include "engine/kinds/tank/game/Box.h"

namespace diorama::tank {

/// What an object covers of the ground: a rectangle at any angle.
struct Footprint {
    Box bounds;
    FixedVec2 half;
    /// The unit vector of the rectangle's own X.
    FixedVec2 axis;

    /// Of a mesh's bounds, turned and moved as a level says. No floats are rounded on the way but the inputs.
    static Footprint of(const Bounds& mesh, glm::dvec3 position, glm::dvec3 degrees);

    bool overlaps(const Box& box) const {
        return bounds.overlaps(box) && (axis.x.raw == 0 || axis.y.raw == 0 || overlapsOnOwnAxes(box));
    }

private:
    bool overlapsOnOwnAxes(const Box& box) const;
};

/// A level's rotation, about Z, then X, then Y, and then its move.
glm::mat4 placement(glm::vec3 position, glm::vec3 degrees);

} // namespace diorama::tank
