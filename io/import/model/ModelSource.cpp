#include "io/import/model/ModelSource.h"

#include "engine/make/Rasteriser.h"
#include "io/import/model/BackFaces.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace diorama {

std::size_t ModelSource::triangleCount() const {
    std::size_t count = 0;
    for (const FinishedMesh& piece : pieces) {
        count += piece.mesh.triangleCount();
    }
    return count;
}

Bounds ModelSource::bounds() const {
    return boundsOf(pieces, glm::mat4(1));
}

float ModelSource::longestSide() const {
    const glm::vec3 size = bounds().size();
    return std::max({size.x, size.y, size.z, 1e-6F});
}

glm::vec3 ModelSource::foot() const {
    const Bounds box = bounds();
    return {box.centre().x, box.low.y, box.centre().z};
}

std::vector<FinishedMesh> ModelSource::placed(glm::vec3 origin, float size) const {
    const float scale = size > 0 ? size / longestSide() : 1;
    ModelSource moved = *this;
    moved.transform(glm::translate(glm::scale(glm::mat4(1), glm::vec3(scale)), -origin));
    std::ranges::for_each(moved.pieces, addBackFaces);
    return std::move(moved.pieces);
}

void ModelSource::transform(const glm::mat4& matrix) {
    for (FinishedMesh& piece : pieces) {
        Mesh moved;
        moved.append(piece.mesh, matrix);
        piece.mesh = std::move(moved);
    }
}

} // namespace diorama
