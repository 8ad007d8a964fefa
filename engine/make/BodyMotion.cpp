#include "engine/make/BodyMotion.h"

#include "engine/make/Model.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama {

BodyMotion BodyMotion::of(std::string_view animation, float part, const Bounds& body) {
    const glm::vec3 size = body.size();
    const auto moved = [&](glm::vec3 offset, glm::vec3 turn, glm::vec3 stretch) {
        const glm::mat4 turned =
            glm::translate(glm::mat4(1), body.centre() + offset) * glm::mat4_cast(rotationOf(turn));
        return glm::translate(glm::scale(turned, stretch), -body.centre());
    };
    if (animation == "walk") {
        const float sway = std::sin(part * glm::two_pi<float>());
        const float lift = std::abs(sway);
        return {moved({0, lift * (0.04F * size.y + 0.06F * size.x), 0}, {5, 10 * sway, 7 * sway},
                      {1, 0.97F + 0.05F * lift, 1})};
    }
    if (animation == "attack") {
        // It rears, lunges and recovers.
        const float lunge = std::sin(part * glm::pi<float>());
        const float rear = std::max(0.0F, 1 - 2 * part);
        return {moved({0, 0.05F * lunge * size.y, 0.15F * (lunge - 0.5F * rear) * size.y},
                      {20 * lunge - 16 * rear, 0, 0}, glm::vec3(1 + 0.1F * lunge - 0.05F * rear)),
                {1, 0.85F, 0.4F, 0.35F * lunge}};
    }
    if (animation == "pain") {
        return {moved({0, 0, -0.06F * size.y}, {-16, 0, 10}, glm::vec3(1)), {1, 0.15F, 0.1F, 0.4F}};
    }
    if (animation == "die") {
        // It topples sideways, and ends flattened and scorched on the floor.
        const float fall = 0.15F + 0.85F * part;
        const float angle = 90 * std::pow(fall, 1.4F);
        const float half = (size.y * std::cos(glm::radians(angle)) + size.x * std::sin(glm::radians(angle))) / 2;
        const float flattened =
            glm::mix(1.0F, std::min(1.0F, 0.15F * size.y / std::max(half, 1e-6F)), part * part * part);
        return {glm::scale(glm::mat4(1), {1, flattened, 1}) *
                    moved({0, half - body.centre().y, 0}, {0, 25 * fall, angle}, glm::vec3(1)),
                glm::mix(glm::vec4(0.5F, 0.15F, 0, 0.25F), glm::vec4(0.12F, 0.07F, 0.05F, 0.5F), part)};
    }
    if (animation == "fire") {
        const float kick = std::sin((0.2F + 0.7F * part) * glm::pi<float>());
        return {moved({0, 0.01F * kick, -0.05F * kick}, {-9 * kick, 0, 0}, glm::vec3(1)), {}, part == 0};
    }
    return {};
}

} // namespace diorama
