#include "engine/kinds/tank/view/Scene.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::tank {

Instance Instance::of(const glm::mat4& transform, Colour tint, Colour glow) {
    const glm::mat4 rows = glm::transpose(transform);
    return {{rows[0], rows[1], rows[2]}, tint, glow};
}

Box Scene::groundInView() const {
    constexpr float horizon = 8000;
    const Box arena = obstacles.arena();
    std::optional<Box> seen;
    for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(1, 1)}) {
        const Ray ray = camera.ray(corner * camera.size);
        const FixedVec2 point =
            arena.clamped(onGround(ray.at(std::min(ray.hitGround().value_or(horizon), 4 * horizon))));
        seen = seen.value_or(Box{point, point}).joined({point, point});
    }
    return *seen;
}

glm::mat4 posed(glm::vec3 position, glm::vec3 scale, float yaw) {
    return glm::scale(placement(position, {0, yaw, 0}), scale);
}

Camera Viewpoint::camera(glm::vec2 size) const {
    constexpr float fieldOfView = glm::radians(32.0F);
    const float aspect = size.x / size.y;
    const float distance = orthographic ? 200 + span : span / (2 * std::tan(fieldOfView / 2));
    const glm::mat4 pose = glm::translate(placement(focus, {pitch, yaw, roll}), {0, 0, -distance});
    const float half = span / 2;
    return {glm::inverse(pose),
            orthographic ? glm::orthoLH_NO(-half * aspect, half * aspect, -half, half, span, distance + 50)
                         : glm::perspectiveLH_NO(fieldOfView, aspect, distance / 8, distance * 30),
            size};
}

} // namespace diorama::tank
