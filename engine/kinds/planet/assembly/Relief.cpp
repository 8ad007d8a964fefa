#include "engine/kinds/planet/assembly/Relief.h"

#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/assembly/Noise.h"
#include "engine/kinds/planet/assembly/Prism.h"

namespace diorama::planet {

Relief::Relief(const GeodesicSphere& sphere) : spacing_(sphere.spacing()) {
    const float flattening = std::pow(std::min(1.0F, static_cast<float>(sphere.frequency()) / defaultFrequency), 0.7F);
    step_ = prism::step * spacing_ * flattening;
    stretch_ = std::pow(flattening, -0.7F);
}

float Relief::ceiling() const {
    return radius(highest + 5 * stretch_);
}

glm::vec3 Relief::drift(glm::vec3 direction) const {
    return noise(direction / (1.9F * spacing_), 1) * (0.27F * spacing_);
}

glm::vec3 Relief::warp(glm::vec3 direction) const {
    return glm::normalize(direction + drift(direction));
}

glm::vec3 Relief::unwarp(glm::vec3 direction) const {
    glm::vec3 guess = direction;
    for (int round = 0; round < 4; ++round) {
        guess = glm::normalize(guess + direction - warp(guess));
    }
    return guess;
}

glm::vec3 Relief::roughen(glm::vec3 direction, float height) const {
    // Upright ribs that run a cliff's whole height, and ledges that come and go along it.
    const glm::vec3 ribs = noise(direction * (1 / (0.3F * spacing_) + 0.12F * height), 2);
    const glm::vec3 ledges = noise(direction * (1 / (0.7F * spacing_) + 1.3F * height), 6);
    return glm::normalize(direction + (0.065F * ribs + 0.05F * ledges) * spacing_);
}

glm::vec3 Relief::splinter(glm::vec3 direction, float height) const {
    const glm::vec3 flutes = noise(direction / (0.17F * spacing_), 3);
    const float heave = 0.3F * noise(direction / (0.6F * spacing_), 4).x * std::min(height - 0.5F, 1.0F);
    return glm::normalize(roughen(direction, height) + flutes * (0.065F * spacing_)) * radius(height + heave);
}

} // namespace diorama::planet
