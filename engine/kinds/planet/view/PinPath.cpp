#include "engine/kinds/planet/view/PinPath.h"

#include <glm/glm.hpp>

namespace diorama::planet {

void drawRoute(Sketch& sketch, const Assembly& assembly, const Camera& camera, glm::vec3 from, glm::vec3 to,
               bool isOpen, float scale) {
    constexpr float radiansApart = 0.04F;
    const GeodesicSphere& sphere = assembly.planet().sphere();
    from = glm::normalize(assembly.standpoint(sphere.cellAt(from)));
    to = glm::normalize(assembly.standpoint(sphere.cellAt(to)));
    const float angle = std::acos(std::clamp(glm::dot(from, to), -1.0F, 1.0F));
    // The nudge chooses a way between pins that lie opposite each other.
    const glm::vec3 ahead = glm::normalize(to - from * glm::dot(from, to) + glm::vec3(from.y, from.z, -from.x) * 1e-4F);
    const int steps = static_cast<int>(angle / radiansApart);
    // It runs level with the two pins' feet, since dots that followed every cliff would not read as a line.
    const glm::vec2 heights(glm::length(assembly.standpoint(sphere.cellAt(from))),
                            glm::length(assembly.standpoint(sphere.cellAt(to))));
    for (int step = 1; step < steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        const glm::vec3 place =
            (from * std::cos(share * angle) + ahead * std::sin(share * angle)) * glm::mix(heights.x, heights.y, share);
        if (const auto pixel = camera.project(place); pixel && glm::dot(place, camera.eye() - place) > 0) {
            sketch.disc(*pixel, (isOpen ? 4.2F : 2.8F) * scale, Colour::rgb(0x141C33, isOpen ? 215 : 130));
            sketch.disc(*pixel, (isOpen ? 2.9F : 1.7F) * scale,
                        isOpen ? Colour::rgb(0xFFD257) : Colour::rgb(0xFFFDF5, 190));
        }
    }
}

} // namespace diorama::planet
