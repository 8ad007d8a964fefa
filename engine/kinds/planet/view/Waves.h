#pragma once

#include "engine/kinds/planet/Planet.h"

namespace diorama::planet {

/// The wave equation on the sea's vertices. Coasts and ice reflect waves, and only water that moves costs anything.
class Waves {
public:
    explicit Waves(int cellCount) : water_(cellCount) {}

    /// Heaves up the sea at and beside a cell.
    void disturb(const Planet& planet, Cell cell);
    void advance(const Planet& planet, double seconds);

    bool isCalm() const { return moving_.empty(); }
    /// About 1 where it was just disturbed.
    float height(Cell cell) const { return water_[cell].height; }
    /// The way up the water's slope, by how much it rises in a radian.
    glm::vec3 slope(const Planet& planet, Cell cell) const;

private:
    struct Water {
        float height = 0;
        float speed = 0;
        bool moving = false;
    };

    void wake(Cell cell);
    void step(const Planet& planet);

    std::vector<Water> water_;
    std::vector<Cell> moving_;
    double owed_ = 0;
};

} // namespace diorama::planet
