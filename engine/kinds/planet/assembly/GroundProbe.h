#pragma once

#include "engine/kinds/planet/assembly/Kit.h"

namespace diorama::planet {

/// Measures the land's pieces, so that walls, houses and trees can stand on them.
class GroundProbe {
public:
    /// Both outlive it.
    GroundProbe(const Planet& planet, const Kit& kit) : planet_(planet), kit_(kit) {}

    /// In steps above a height, at a direction near a cell. Past the lip or the foot of a cliff it is 0.
    float riseAt(Cell cell, glm::vec3 direction, int height);

private:
    float riseIn(const GeodesicSphere::Triangle& triangle, glm::vec3 weights, int height);

    const Planet& planet_;
    const Kit& kit_;
    /// The triangle that was measured last.
    GeodesicSphere::Triangle triangle_{};
    std::vector<Module> land_;
};

} // namespace diorama::planet
