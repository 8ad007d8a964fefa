#pragma once

#include "engine/core/Geometry.h"

#include <string_view>

namespace diorama {

/// Moves all of a model at once, which stands in for an animation that it lacks.
struct BodyMotion {
    glm::mat4 transform{1};
    /// Mixed into its colours, by its alpha.
    glm::vec4 tint{};
    bool muzzleFlash = false;

    /// For walk, attack, pain, die and fire; anything else stands still. `part` runs from 0 to 1, and `body` faces +Z.
    static BodyMotion of(std::string_view animation, float part, const Bounds& body);
};

} // namespace diorama
