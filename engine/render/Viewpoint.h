#pragma once

namespace diorama {

/// A camera that goes around a level, in terms that a designer can type. Angles are in degrees.
struct Viewpoint {
    /// Over a planet, the longitude and the latitude that are looked at.
    float yaw = 0;
    float pitch = 0;
    /// 1 shows the whole level.
    float zoom = 1;
    /// Toward the horizon, beyond what zooming leans; and about the line of sight.
    float tilt = 0;
    float roll = 0;
};

} // namespace diorama
