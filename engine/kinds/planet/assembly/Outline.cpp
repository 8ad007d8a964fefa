#include "engine/kinds/planet/assembly/Outline.h"

#include "engine/kinds/planet/assembly/Prism.h"

#include <algorithm>
#include <numeric>

namespace diorama::planet {
namespace {

glm::vec3 placeOf(const Shape::Point& point) {
    return prism::pointAt(point.weights, point.rise * prism::step);
}

/// Each inner point goes to the nearest of its height on a side. So a contour becomes one line, above it and below.
void drawToSides(const Shape& shape, std::vector<std::uint32_t>& goals) {
    std::vector<std::uint32_t> sides;
    for (const std::uint32_t index : goals) {
        if (const glm::vec3 weights = shape.points[index].weights; std::min({weights.x, weights.y, weights.z}) == 0) {
            sides.push_back(index);
        }
    }
    for (std::uint32_t& goal : goals) {
        const Shape::Point& point = shape.points[goal];
        float least = std::numeric_limits<float>::max();
        for (const std::uint32_t side : sides) {
            const Shape::Point& other = shape.points[side];
            const float cost = 3 * std::abs(other.rise - point.rise) + glm::distance(other.weights, point.weights) -
                               1e-4F * glm::dot(other.normal, point.normal);
            if (cost < least) {
                least = cost;
                goal = side;
            }
        }
    }
}

/// The short edges of what is round shrink to one of their ends. Flat faces stay, or houses would fall apart.
void shrinkShortEdges(const Shape& shape, std::vector<std::uint32_t>& goals) {
    constexpr float longest = 0.2F;
    std::vector<bool> isGoal(goals.size());
    for (std::size_t at = 0; at < shape.coarseIndices; ++at) {
        const std::uint32_t from = shape.indices[at];
        const std::uint32_t to = shape.indices[at % 3 == 2 ? at - 2 : at + 1];
        const Shape::Point& one = shape.points[from];
        const Shape::Point& other = shape.points[to];
        if (!isGoal[from] && goals[from] == from && goals[to] == to && one.heat <= other.heat &&
            glm::dot(one.normal, other.normal) < 0.99F && glm::distance(placeOf(one), placeOf(other)) < longest) {
            goals[from] = to;
            isGoal[to] = true;
        }
    }
}

} // namespace

Shape withOutline(Shape shape) {
    const bool isSurface = shape.use == Shape::Use::Surface;
    const float leastArea = isSurface ? 1e-7F : 0.003F;
    std::vector<std::uint32_t> goals(shape.points.size());
    std::iota(goals.begin(), goals.end(), 0);
    isSurface ? drawToSides(shape, goals) : shrinkShortEdges(shape, goals);
    for (std::size_t at = 0; at < shape.coarseIndices; at += 3) {
        const auto corner = [&](std::size_t index) { return goals[shape.indices[at + index]]; };
        const auto side = [&](std::size_t index) {
            return placeOf(shape.points[corner(index)]) - placeOf(shape.points[corner(0)]);
        };
        if (glm::length(glm::cross(side(1), side(2))) > 2 * leastArea) {
            shape.outline.insert(shape.outline.end(), {corner(0), corner(1), corner(2)});
        }
    }
    return shape;
}

} // namespace diorama::planet
