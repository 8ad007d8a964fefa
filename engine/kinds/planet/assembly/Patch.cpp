#include "engine/kinds/planet/assembly/Patch.h"

#include <algorithm>

namespace diorama::planet {

std::size_t Patch::pointCount() const {
    std::size_t count = 0;
    for (const PatchMesh& mesh : parts) {
        count += mesh.vertices.size();
    }
    return count;
}

void Patch::add(Part which, const PatchVertex& vertex) {
    const float radius = glm::length(vertex.position);
    part(which).vertices.push_back(vertex);
    bounds.include(vertex.position * std::max(1.0F, 1 / radius));
    top = std::max(top, radius);
    pops = pops || vertex.lift != 0;
}

void Patch::cover(const Sites& sites, std::vector<Cell> corners) {
    cells = std::move(corners);
    isPainted = std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
        return sites.typeOf(cell).ground.has_value() || sites.typeOf(cell).cliffs.has_value();
    });
}

} // namespace diorama::planet
