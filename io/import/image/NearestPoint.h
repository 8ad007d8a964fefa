#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace diorama {

/// Finds the nearest of some points exactly, and from a good guess in a few steps.
class NearestPoint {
public:
    explicit NearestPoint(std::span<const glm::vec3> points) : count_(points.size()) {
        neighbours_.reserve(count_ * count_);
        for (const glm::vec3 from : points) {
            for (std::uint32_t index = 0; index < count_; ++index) {
                neighbours_.push_back({points[index], squaredDistance(from, points[index]), index});
            }
            std::ranges::sort(std::span(neighbours_).last(count_), {}, &Neighbour::squaredDistance);
        }
    }

    /// Of several that are as near, the first.
    std::size_t to(glm::vec3 point, std::size_t guess) const {
        const std::span<const Neighbour> around = std::span(neighbours_).subspan(guess * count_, count_);
        std::uint32_t best = around[0].index;
        float shortest = squaredDistance(point, around[0].point);
        // What lies over twice as far from the guess as the point does cannot be nearer. The rest is for rounding.
        const float reach = 4.001F * shortest;
        for (std::size_t at = 1; at < count_ && around[at].squaredDistance <= reach; ++at) {
            const float distance = squaredDistance(point, around[at].point);
            const bool isBetter = distance < shortest || (distance == shortest && around[at].index < best);
            best = isBetter ? around[at].index : best;
            shortest = std::min(shortest, distance);
        }
        return best;
    }

private:
    struct Neighbour {
        glm::vec3 point;
        float squaredDistance;
        std::uint32_t index;
    };

    static float squaredDistance(glm::vec3 a, glm::vec3 b) { return glm::dot(a - b, a - b); }

    std::size_t count_;
    /// For each point, all of them from near to far.
    std::vector<Neighbour> neighbours_;
};

} // namespace diorama
