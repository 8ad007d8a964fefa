#include "engine/kinds/planet/assembly/GroundProbe.h"

#include <algorithm>

namespace diorama::planet {

float GroundProbe::riseAt(Cell cell, glm::vec3 direction, int height) {
    const GeodesicSphere& sphere = planet_.sphere();
    const Neighbours around = sphere.neighbours(cell);
    if (planet_.terrain(cell) == Terrain::Glacier ||
        std::all_of(around.begin(), around.end(), [&](Cell next) { return planet_.height(next) == height; })) {
        return 0;
    }
    const glm::vec3 up = sphere.centre(cell);
    const auto shareOf = [&](glm::vec3 a, glm::vec3 b) {
        return glm::dot(glm::cross(a - direction, b - direction), direction);
    };
    for (int side = 0; side < around.count; ++side) {
        const GeodesicSphere::Triangle triangle{cell, around.cells[side], around.cells[(side + 1) % around.count]};
        const glm::vec3 next = sphere.centre(triangle[1]);
        const glm::vec3 last = sphere.centre(triangle[2]);
        glm::vec3 weights(shareOf(next, last), shareOf(last, up), shareOf(up, next));
        weights /= weights.x + weights.y + weights.z;
        if (std::min(weights.y, weights.z) > -1e-3F) {
            return riseIn(triangle, weights, height);
        }
    }
    return 0;
}

float GroundProbe::riseIn(const GeodesicSphere::Triangle& triangle, glm::vec3 weights, int height) {
    if (triangle != triangle_) {
        triangle_ = triangle;
        land_.clear();
        selectLand(planet_, triangle, land_);
    }
    const auto cross = [](glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; };
    float rise = -1;
    for (const Module& module : land_) {
        const Shape* shape = std::abs(module.height - height) <= 1 ? kit_.shapeOf(module) : nullptr;
        const auto weightOf = [&](Cell cell) {
            return weights[static_cast<int>(std::find(triangle.begin(), triangle.end(), cell) - triangle.begin())];
        };
        const glm::vec2 place(weightOf(module.cells[0]), weightOf(module.cells[1]));
        for (std::size_t at = 0; shape != nullptr && at < shape->indices.size(); at += 3) {
            const Shape::Point& a = shape->points[shape->indices[at]];
            const Shape::Point& b = shape->points[shape->indices[at + 1]];
            const Shape::Point& c = shape->points[shape->indices[at + 2]];
            const auto from = [&](const Shape::Point& point) { return glm::vec2(point.weights) - place; };
            const glm::vec3 areas(cross(from(b), from(c)), cross(from(c), from(a)), cross(from(a), from(b)));
            const float whole = areas.x + areas.y + areas.z;
            if (const glm::vec3 shares = areas / whole;
                std::abs(whole) > 1e-5F && std::min({shares.x, shares.y, shares.z}) > -0.03F) {
                rise = std::max(rise, static_cast<float>(module.height - height) +
                                          glm::dot(shares, glm::vec3(a.rise, b.rise, c.rise)));
            }
        }
    }
    return std::abs(rise) < 0.8F ? rise : 0;
}

} // namespace diorama::planet
