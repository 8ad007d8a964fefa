#pragma once

#include "engine/kinds/planet/assembly/Assembly.h"

namespace diorama::planet {

/// The rounds that boats make from harbours. Each is found when it is first asked for.
class SeaRoutes {
public:
    /// Points on the sea, in a closed loop: to the nearest other harbour and back, or else out to sea. It may be empty.
    const std::vector<glm::vec3>& from(const Assembly& assembly, Cell harbour);
    /// Drops those that an edit may have changed.
    void forget(const GeodesicSphere& sphere, std::span<const Cell> edited);

private:
    std::map<Cell, std::vector<glm::vec3>> loops_;
};

/// The cells of the sea from a harbour to the nearest other that is worth a voyage, or to where a short outing turns.
std::vector<Cell> voyageFrom(Sites& sites, Cell harbour);

} // namespace diorama::planet
