#pragma once

#include "engine/kinds/grid/view/raycaster/RenderCells.h"

namespace diorama::grid {

/// Where the sun reaches among the `RenderCells`. Walls, floors, roofs and solid doors cast shadows. Points are from
/// the corner of the cells.
class Sunlight {
public:
    void update(const Properties& settings, const RenderCells& cells);

    /// In levels of light; 0 if there is no sun.
    int strength() const { return strength_; }
    /// How much of that falls on a face.
    int strengthOn(int side) const { return faceStrengths_[side]; }
    bool reachesFloor(const RenderCells& cells, glm::vec2 point) const;
    /// Above this height a face that looks toward the sun is lit. `along` is from 0 to 1, in the map's own direction.
    float shadowTop(int index, int side, float along) const {
        const Shadow& shadow = shadows_[2 * index + side % 2];
        const float at = std::clamp(along, 0.0F, 0.9999F) * (shadowSamples - 1);
        const auto first = static_cast<int>(at);
        return glm::mix(shadow[first], shadow[first + 1], at - static_cast<float>(first));
    }

private:
    static constexpr int shadowSamples = 9;
    using Shadow = std::array<float, shadowSamples>;

    float shadowTopAt(const RenderCells& cells, glm::vec2 point) const;

    int strength_ = 0;
    std::array<int, sideCount> faceStrengths_{};
    /// The unit vector toward the sun on the plan, and how far up that leads for each cell.
    glm::vec2 toward_{};
    float slope_ = 1;
    /// For each cell, its sunny face across each axis.
    std::vector<Shadow> shadows_;
};

} // namespace diorama::grid
