#include "engine/render/Camera.h"

#include <glm/gtc/matrix_access.hpp>

namespace diorama {

Ray Camera::ray(glm::vec2 pixel) const {
    const glm::dmat4 toWorld = glm::inverse(glm::dmat4(projection) * glm::dmat4(view));
    const auto pointAt = [&](double depth) {
        const glm::dvec4 point = toWorld * glm::dvec4(2 * pixel.x / size.x - 1, 1 - 2 * pixel.y / size.y, depth, 1);
        return glm::dvec3(point) / point.w;
    };
    return {pointAt(-1), glm::normalize(pointAt(1) - pointAt(-1))};
}

std::optional<glm::vec2> Camera::project(glm::vec3 point) const {
    const glm::vec4 clip = projection * (view * glm::vec4(point, 1));
    if (clip.w <= 1e-4F) {
        return std::nullopt;
    }
    return (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * 0.5F * size;
}

float Camera::pixelSizeAt(glm::vec3 point) const {
    const float depth = (projection * (view * glm::vec4(point, 1))).w;
    return std::abs(2 * depth / (projection[1][1] * size.y));
}

bool isVisible(const glm::mat4& viewProjection, const Bounds& box) {
    for (int side = 0; side < 6; ++side) {
        const float sign = side % 2 == 0 ? 1.0F : -1.0F;
        const glm::vec4 plane = glm::row(viewProjection, 3) + sign * glm::row(viewProjection, side / 2);
        const glm::vec3 furthest = glm::mix(box.low, box.high, glm::greaterThan(glm::vec3(plane), glm::vec3(0)));
        if (glm::dot(plane, glm::vec4(furthest, 1)) < 0) {
            return false;
        }
    }
    return true;
}

} // namespace diorama
