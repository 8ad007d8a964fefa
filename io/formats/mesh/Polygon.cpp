#include "io/formats/mesh/Polygon.h"

#include <numeric>

namespace diorama {

std::vector<std::array<std::size_t, 3>> triangulated(std::span<const glm::vec3> corners) {
    // The search for ears takes cubic time at worst, so an absurd polygon is taken to be convex.
    constexpr std::size_t mostSearched = 512;
    std::vector<std::size_t> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    glm::vec3 normal(0);
    for (std::size_t at = 2; at < corners.size(); ++at) {
        normal += glm::cross(corners[at - 1] - corners[0], corners[at] - corners[0]);
    }
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return glm::dot(normal, glm::cross(corners[b] - corners[a], corners[c] - corners[a]));
    };
    const auto isEar = [&](std::size_t a, std::size_t b, std::size_t c) {
        for (const std::size_t other : left) {
            const bool isOwn =
                corners[other] == corners[a] || corners[other] == corners[b] || corners[other] == corners[c];
            if (!isOwn && turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0) {
                return false;
            }
        }
        return turn(a, b, c) > 0;
    };
    std::vector<std::array<std::size_t, 3>> triangles;
    for (std::size_t tip = 1; left.size() > 3 && left.size() <= mostSearched && tip <= left.size();) {
        const std::array ear{left[tip - 1], left[tip % left.size()], left[(tip + 1) % left.size()]};
        if (isEar(ear[0], ear[1], ear[2])) {
            triangles.push_back(ear);
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip % left.size()));
            tip = 1;
        } else {
            ++tip;
        }
    }
    for (std::size_t last = 2; last < left.size(); ++last) {
        triangles.push_back({left[0], left[last - 1], left[last]});
    }
    return triangles;
}

} // namespace diorama
