#pragma once

#include "engine/kinds/planet/assembly/Relief.h"
#include "engine/kinds/planet/assembly/Sites.h"

namespace diorama::planet {

/// The curves that rivers and roads take through some cells, on the warped unit sphere.
class Courses {
public:
    Courses(Sites& sites, const Relief& relief, std::span<const Cell> cells);

    bool empty() const { return reaches_.empty(); }
    /// How far a direction is from the bank of the nearest river, and from the edge of the nearest road, of those in
    /// a triangle's cells. In cells; negative within them.
    glm::vec2 distances(const GeodesicSphere::Triangle& cells, glm::vec3 direction) const;
    /// How much a waterfall stirs the water there, from 0 to 1.
    float churn(const GeodesicSphere::Triangle& cells, glm::vec3 direction) const;
    bool touches(const GeodesicSphere::Triangle& cells) const;

private:
    /// A straight part. Each end has the half width there in W.
    struct Reach {
        glm::vec4 from;
        glm::vec4 to;
        Way way;
        /// Whether a fall lands at its start.
        bool isPlunge = false;
    };

    void add(Sites& sites, const Relief& relief, Cell cell, Way way);

    float spacing_;
    std::map<Cell, std::vector<Reach>> reaches_;
};

} // namespace diorama::planet
