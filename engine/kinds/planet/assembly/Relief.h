#pragma once

#include "engine/world/GeodesicSphere.h"

namespace diorama::planet {

/// Where the lattice lies in space: how high a step is, and the warp that hides the grid. The sea has radius 1.
class Relief {
public:
    explicit Relief(const GeodesicSphere& sphere);

    float spacing() const { return spacing_; }
    float step() const { return step_; }
    /// A small planet has flattened steps, so that it stays a globe. This gives its trees and houses back some height.
    float stretch() const { return stretch_; }
    float radius(float height) const { return 1 + (height - 0.5F) * step_; }
    /// Nothing stands higher.
    float ceiling() const;

    /// Bends the lattice gently, with all that stands on it. These three take and give unit vectors.
    glm::vec3 warp(glm::vec3 direction) const;
    glm::vec3 unwarp(glm::vec3 direction) const;
    /// The finer unevenness of coasts and cliffs.
    glm::vec3 roughen(glm::vec3 direction, float height) const;
    /// Ice follows that, with upright flutes and an uneven top. This gives a point, not a direction.
    glm::vec3 splinter(glm::vec3 direction, float height) const;

private:
    glm::vec3 drift(glm::vec3 direction) const;

    float spacing_;
    float step_;
    float stretch_;
};

} // namespace diorama::planet
