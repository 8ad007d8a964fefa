#pragma once

#include "engine/kinds/planet/assembly/Relief.h"
#include "engine/render/Camera.h"
#include "engine/render/Viewpoint.h"

#include <glm/gtc/quaternion.hpp>

namespace diorama::planet {

/// A camera that holds the planet like a ball in the hand, so the poles are like anywhere else.
/// It leans toward the horizon as it comes close.
class Orbit {
public:
    static constexpr glm::vec3 firstFaced{0, 0.3F, 1};

    Orbit() { face(firstFaced); }

    Camera camera(glm::vec2 size, const Relief& relief) const;

    /// Turns a place to the middle, with north up.
    void face(glm::vec3 direction);
    /// Comes so near that about this many cells fill the picture's height.
    void closeIn(float cells, const Relief& relief);
    Viewpoint viewpoint() const;
    void moveTo(const Viewpoint& viewpoint, const Relief& relief);
    /// The land follows a drag of this many pixels.
    void spin(glm::vec2 drag, glm::vec2 size);
    /// Radians, about the line of sight and toward the horizon.
    void lean(float roll, float tilt);
    /// By wheel notches, drawing toward a point of the planet if there is one.
    void zoom(float notches, const Relief& relief, std::optional<glm::vec3> toward = {});
    /// The camera on the way from this one (0) to `next` (1).
    Orbit blended(const Orbit& next, float share) const;

    bool operator==(const Orbit&) const = default;

private:
    /// From the camera's frame, before it leans, to the planet's.
    glm::quat turn_{1, 0, 0, 0};
    /// The distance to the land, where 1 shows the whole planet.
    float range_ = 1;
    float extraTilt_ = 0;
};

} // namespace diorama::planet
