#include "engine/kinds/planet/view/Orbit.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace diorama::planet {
namespace {

/// The tangent of half the field of view, across the picture's shorter side.
constexpr float halfField = 0.27F;
constexpr float wholeDistance = 3.55F;
constexpr float furthest = 1.8F;
constexpr float mostTilt = 1.1F;

float rangeShowing(float cells, const Relief& relief) {
    return cells * std::min(relief.spacing(), 0.2F) / (2 * halfField * wholeDistance);
}

} // namespace

Camera Orbit::camera(glm::vec2 size, const Relief& relief) const {
    // A small planet's relief is bolder, and takes more room.
    const float distance = range_ * wholeDistance * std::max(1.0F, relief.radius(6) - 0.13F);
    const float tilt = std::clamp(0.85F * (1 - glm::smoothstep(0.12F, 0.75F, range_)) + extraTilt_, 0.0F, mostTilt);
    const glm::quat facing = turn_ * glm::angleAxis(tilt, glm::vec3(1, 0, 0));
    const glm::vec3 eye = turn_ * glm::vec3(0, 0, relief.radius(2.5F)) + facing * glm::vec3(0, 0, distance);
    const float aspect = size.x / size.y;
    return {glm::translate(glm::mat4_cast(glm::conjugate(facing)), -eye),
            glm::perspective(2 * std::atan(halfField / std::min(aspect, 1.0F)), aspect, distance / 20, distance + 4),
            size};
}

void Orbit::face(glm::vec3 direction) {
    const float latitude = std::atan2(direction.y, std::hypot(direction.x, direction.z));
    turn_ = glm::angleAxis(std::atan2(direction.x, direction.z), glm::vec3(0, 1, 0)) *
            glm::angleAxis(-latitude, glm::vec3(1, 0, 0));
}

void Orbit::closeIn(float cells, const Relief& relief) {
    range_ = std::min(rangeShowing(cells, relief), 1.0F);
}

Viewpoint Orbit::viewpoint() const {
    const glm::vec3 middle = turn_ * glm::vec3(0, 0, 1);
    Orbit upright;
    upright.face(middle);
    const glm::vec3 right = glm::conjugate(upright.turn_) * turn_ * glm::vec3(1, 0, 0);
    return {glm::degrees(std::atan2(middle.x, middle.z)), glm::degrees(std::asin(std::clamp(middle.y, -1.0F, 1.0F))),
            1 / range_, glm::degrees(extraTilt_), glm::degrees(std::atan2(right.y, right.x))};
}

void Orbit::moveTo(const Viewpoint& viewpoint, const Relief& relief) {
    turn_ = glm::angleAxis(glm::radians(viewpoint.yaw), glm::vec3(0, 1, 0)) *
            glm::angleAxis(glm::radians(-viewpoint.pitch), glm::vec3(1, 0, 0));
    range_ = std::clamp(1 / viewpoint.zoom, rangeShowing(3, relief), furthest);
    extraTilt_ = 0;
    lean(glm::radians(viewpoint.roll), glm::radians(viewpoint.tilt));
}

void Orbit::spin(glm::vec2 drag, glm::vec2 size) {
    if (const float pixels = glm::length(drag); pixels > 0) {
        const float angle = pixels * 2 * halfField * wholeDistance * range_ / std::min(size.x, size.y);
        turn_ = glm::normalize(turn_ * glm::angleAxis(-angle, glm::vec3(drag.y, drag.x, 0) / pixels));
    }
}

void Orbit::lean(float roll, float tilt) {
    turn_ = glm::normalize(turn_ * glm::angleAxis(roll, glm::vec3(0, 0, 1)));
    extraTilt_ = std::clamp(extraTilt_ + tilt, -0.85F, mostTilt);
}

void Orbit::zoom(float notches, const Relief& relief, std::optional<glm::vec3> toward) {
    const float before = range_;
    range_ = std::clamp(range_ * std::pow(0.85F, notches), rangeShowing(3, relief), furthest);
    if (toward && range_ < before) {
        const glm::vec3 middle = turn_ * glm::vec3(0, 0, 1);
        const glm::vec3 goal = glm::normalize(glm::mix(glm::normalize(*toward), middle, range_ / before));
        turn_ = glm::normalize(glm::quat(middle, goal) * turn_);
    }
}

Orbit Orbit::blended(const Orbit& next, float share) const {
    // A camera at rest must not move by a rounding error, or the globe would be drawn anew in every frame.
    if (share >= 1 || *this == next) {
        return next;
    }
    Orbit between;
    between.turn_ = glm::normalize(glm::slerp(turn_, next.turn_, share));
    between.range_ = glm::mix(range_, next.range_, share);
    between.extraTilt_ = glm::mix(extraTilt_, next.extraTilt_, share);
    return between;
}

} // namespace diorama::planet
