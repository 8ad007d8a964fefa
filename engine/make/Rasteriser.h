#pragma once

#include "engine/make/Model.h"

#include <limits>
#include <span>

namespace diorama {

/// The nearest surface at one pixel, before it is lit.
struct Fragment {
    static constexpr float nothing = std::numeric_limits<float>::lowest();

    float z = nothing; ///< Toward the viewer.
    glm::vec3 normal{};
    Colour colour{};
    bool glows = false;
    bool shines = false;

    bool covered() const { return z != nothing; }
    /// In sRGB, under a key light from the viewer's upper left of which `sunlight` arrives. It may pass 1.
    glm::vec3 lit(float sunlight = 1) const;
};

/// Takes points to pixels. The viewer looks along -Z, with Y up.
struct Lens {
    /// With perspective, at a distance of one unit.
    float pixelsPerUnit = 1;
    /// The pixel straight ahead.
    glm::vec2 centre{};
    bool perspective = false;

    glm::vec2 project(glm::vec3 point) const;
};

/// Of the transformed vertices, or with a lens, of the pixels where they are seen.
Bounds boundsOf(std::span<const FinishedMesh> meshes, const glm::mat4& transform, const Lens* lens = nullptr);

/// Draws both sides of every triangle on the CPU. Those that reach behind the viewer are left out.
void rasterise(Bitmap<Fragment>& target, const Lens& lens, const FinishedMesh& piece, const glm::mat4& view);

} // namespace diorama
