#pragma once

#include "engine/make/Model.h"
#include "io/files/Files.h"

namespace diorama {

/// A model that is being imported, at rest and with Y up.
struct ModelSource {
    static constexpr int previewSide = 384;

    Path path;
    std::vector<FinishedMesh> pieces;
    /// About all that the file has and the pieces lack.
    std::vector<Message> warnings;

    std::size_t triangleCount() const;
    Bounds bounds() const;
    /// More than 0.
    float longestSide() const;
    /// The middle of its underside.
    glm::vec3 foot() const;
    /// The pieces with `origin` moved to 0, and scaled so that the longest side is `size` unless that is 0. Two-sided
    /// sheets have faces for their backs.
    std::vector<FinishedMesh> placed(glm::vec3 origin, float size) const;
    void transform(const glm::mat4& matrix);
};

} // namespace diorama
