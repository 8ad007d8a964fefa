#include "engine/kinds/planet/view/Waves.h"

#include <algorithm>

namespace diorama::planet {
namespace {

constexpr float stepSeconds = 1.0F / 60;
constexpr float cellsPerSecond = 4.5F;
constexpr float keptEachStep = 0.987F;
constexpr float stillness = 0.006F;

} // namespace

void Waves::wake(Cell cell) {
    if (!water_[cell].moving) {
        water_[cell].moving = true;
        moving_.push_back(cell);
    }
}

void Waves::disturb(const Planet& planet, Cell cell) {
    const auto heave = [&](Cell at, float height) {
        if (planet.top(at) == 0) {
            water_[at].height = std::max(water_[at].height, height);
            wake(at);
        }
    };
    heave(cell, 1);
    for (const Cell neighbour : planet.sphere().neighbours(cell)) {
        heave(neighbour, 0.7F);
    }
}

glm::vec3 Waves::slope(const Planet& planet, Cell cell) const {
    const GeodesicSphere& sphere = planet.sphere();
    const glm::vec3 up = sphere.centre(cell);
    glm::vec3 sum(0);
    for (const Cell neighbour : sphere.neighbours(cell)) {
        sum += (sphere.centre(neighbour) - up) * (water_[neighbour].height - water_[cell].height);
    }
    return (sum - up * glm::dot(sum, up)) / (3 * sphere.spacing() * sphere.spacing());
}

void Waves::advance(const Planet& planet, double seconds) {
    owed_ = isCalm() ? 0 : owed_ + std::clamp(seconds, 0.0, 0.5);
    while (owed_ >= stepSeconds) {
        step(planet);
        owed_ -= stepSeconds;
    }
}

void Waves::step(const Planet& planet) {
    constexpr float stiffness = cellsPerSecond * cellsPerSecond * stepSeconds * 2 / 3;
    for (std::size_t next = 0; next < moving_.size();) {
        const Cell cell = moving_[next++];
        Water& water = water_[cell];
        for (const Cell neighbour : planet.sphere().neighbours(cell)) {
            if (planet.top(neighbour) == 0) {
                water.speed += stiffness * (water_[neighbour].height - water.height);
                if (std::abs(water.height) > 2 * stillness) {
                    wake(neighbour);
                }
            }
        }
    }
    std::erase_if(moving_, [&](Cell cell) {
        Water& water = water_[cell];
        water.speed *= keptEachStep;
        water.height = (water.height + water.speed * stepSeconds) * keptEachStep;
        if (planet.top(cell) > 0 || std::abs(water.height) + 0.2F * std::abs(water.speed) < stillness) {
            water = {};
        }
        return !water.moving;
    });
}

} // namespace diorama::planet
