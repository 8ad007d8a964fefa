#include "engine/core/Random.h"
#include "engine/world/GeodesicSphere.h"
#include "tests/support/Support.h"

#include <algorithm>

using namespace diorama;

TEST_CASE("A geodesic sphere has twelve pentagons and evenly spaced hexagons") {
    const int frequency = GENERATE(2, 3, 7, 16);
    const GeodesicSphere sphere(frequency);
    REQUIRE(sphere.cellCount() == 10 * frequency * frequency + 2);
    int pentagons = 0;
    int faults = 0;
    for (Cell cell = 0; cell < sphere.cellCount(); ++cell) {
        const Neighbours around = sphere.neighbours(cell);
        pentagons += around.count == 5 ? 1 : 0;
        for (const Cell next : around) {
            const glm::vec3 at = sphere.centre(cell);
            const Cell third = sphere.opposite(cell, next);
            const bool anticlockwise =
                glm::dot(glm::cross(sphere.centre(next) - at, sphere.centre(third) - at), at) > 0;
            const bool even = std::abs(sphere.distance(cell, next) - 1) < 0.16F;
            faults += anticlockwise && even && sphere.opposite(next, third) == cell ? 0 : 1;
        }
    }
    CHECK(pentagons == 12);
    CHECK(faults == 0);
}

TEST_CASE("The numbering of vertices, which files rest on, stays as documented") {
    const GeodesicSphere sphere(4);
    const auto isAt = [&](Cell cell, float latitude, float longitude) {
        return glm::distance(sphere.centre(cell),
                             GeodesicSphere::direction(glm::radians(latitude), glm::radians(longitude))) < 1e-3F;
    };
    CHECK(isAt(0, 26.565F, 0));
    CHECK(isAt(2, 58.283F, 0));
    CHECK(isAt(4, 26.565F, 72));
    CHECK(isAt(2 * 20, 0, 18));
    CHECK(isAt(4 * 20, -26.565F, 36));
    CHECK(isAt(6 * 20 + 4, -58.283F, 108));
    CHECK(isAt(160, 90, 0));
    CHECK(isAt(161, -90, 0));
}

TEST_CASE("A sphere finds the nearest vertex, and joins any two without a gap") {
    const GeodesicSphere sphere(GENERATE(2, 5, 13));
    Random random{4};
    for (int attempt = 0; attempt < 100; ++attempt) {
        const glm::vec3 point =
            glm::normalize(glm::vec3{random.within(-1, 1), random.within(-1, 1), random.within(-1, 1)});
        float nearest = 2;
        for (Cell cell = 0; cell < sphere.cellCount(); ++cell) {
            nearest = std::min(nearest, glm::distance(sphere.centre(cell), point));
        }
        const Cell found = sphere.cellAt(point * 3.0F);
        REQUIRE(glm::distance(sphere.centre(found), point) == Approx(nearest));

        const Cell to = attempt % 4 == 0 ? sphere.cellAt(-point) : random.below(sphere.cellCount());
        const std::vector<Cell> line = sphere.line(found, to);
        REQUIRE(line.back() == to);
        REQUIRE(std::adjacent_find(line.begin(), line.end(),
                                   [&](Cell a, Cell b) { return sphere.distance(a, b) > 1.2F; }) == line.end());
    }
    CHECK(sphere.cellAt({}) == noCell);
}
