#include "engine/world/GeodesicSphere.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

float squaredDistance(glm::vec3 a, glm::vec3 b) {
    return glm::dot(a - b, a - b);
}

} // namespace

GeodesicSphere::GeodesicSphere(int frequency) : frequency_(frequency), centres_(cellCount()), neighbours_(cellCount()) {
    placeCentres();
    linkNeighbours();
}

glm::vec3 GeodesicSphere::direction(float latitude, float longitude) {
    return {std::cos(latitude) * std::sin(longitude), std::sin(latitude), std::cos(latitude) * std::cos(longitude)};
}

void GeodesicSphere::placeCentres() {
    const int f = frequency_;
    const glm::vec3 north(0, 1, 0);
    const auto ring = [](int tenth) {
        return direction(std::atan(tenth % 2 == 0 ? 0.5F : -0.5F),
                         glm::two_pi<float>() * static_cast<float>(tenth) / 10);
    };
    // Weighting a face's corners by sines spaces its vertices far more evenly than a plain projection does.
    std::vector<float> weight(f + 1);
    for (int steps = 0; steps <= f; ++steps) {
        weight[steps] = std::sin(std::atan(2.0F) * static_cast<float>(steps) / static_cast<float>(f));
    }
    for (int strip = 0; strip < strips; ++strip) {
        const int tenth = 2 * strip;
        const std::array left{ring(tenth), ring(tenth + 1), -north};
        const std::array right{north, ring(tenth + 2), ring(tenth + 3)};
        for (int row = 0; row < 2 * f; ++row) {
            const int half = row / f;
            for (int column = 0; column < f; ++column) {
                const int fewer = std::min(column, row % f);
                const int more = std::max(column, row % f);
                const glm::vec3 side = column > row % f ? right[half] : left[half + 1];
                centres_[cell({strip, column, row})] = glm::normalize(
                    left[half] * weight[f - more] + side * weight[more - fewer] + right[half + 1] * weight[fewer]);
            }
        }
    }
    centres_[northPole()] = north;
    centres_[northPole() + 1] = -north;
}

void GeodesicSphere::linkNeighbours() {
    // Each triangle at a cell says which neighbour follows which.
    std::vector<std::array<Cell, 6>> following(cellCount());
    for (Cell owner = 0; owner < northPole(); ++owner) {
        for (const Triangle& triangle : triangles(owner)) {
            for (std::size_t corner = 0; corner < 3; ++corner) {
                Neighbours& around = neighbours_[triangle[corner]];
                following[triangle[corner]][around.count] = triangle[(corner + 2) % 3];
                around.cells[around.count++] = triangle[(corner + 1) % 3];
            }
        }
    }
    for (Cell middle = 0; middle < cellCount(); ++middle) {
        const Neighbours unordered = neighbours_[middle];
        auto& ordered = neighbours_[middle].cells;
        for (int next = 1; next < unordered.count; ++next) {
            const Cell* last = std::find(unordered.begin(), unordered.end(), ordered[next - 1]);
            ordered[next] = following[middle][last - unordered.begin()];
        }
    }
}

Cell GeodesicSphere::cell(Place place) const {
    const int f = frequency_;
    const int next = (place.strip + 1) % strips;
    if (place.column == f && place.row == 0) {
        return northPole();
    }
    if (place.column == 0 && place.row == 2 * f) {
        return northPole() + 1;
    }
    if (place.column == f) {
        place = place.row < f ? Place{next, f - place.row, 0} : Place{next, 0, place.row - f};
    } else if (place.row == 2 * f) {
        place = {next, 0, 2 * f - place.column};
    }
    return place.row * rowLength() + place.strip * f + place.column;
}

GeodesicSphere::Place GeodesicSphere::place(Cell cell) const {
    return {cell % rowLength() / frequency_, cell % frequency_, cell / rowLength()};
}

std::array<GeodesicSphere::Triangle, 2> GeodesicSphere::triangles(Cell owner) const {
    const auto [strip, column, row] = place(owner);
    const Cell across = cell({strip, column + 1, row + 1});
    return {{{owner, across, cell({strip, column + 1, row})}, {owner, cell({strip, column, row + 1}), across}}};
}

Cell GeodesicSphere::opposite(Cell from, Cell to) const {
    const Neighbours& around = neighbours_[from];
    return around.cells[(std::find(around.begin(), around.end(), to) - around.begin() + 1) % around.count];
}

std::vector<glm::vec3> GeodesicSphere::outline(Cell cell) const {
    const Neighbours& around = neighbours_[cell];
    std::vector<glm::vec3> corners(around.count);
    for (int side = 0; side < around.count; ++side) {
        corners[side] =
            glm::normalize(centre(cell) + centre(around.cells[side]) + centre(around.cells[(side + 1) % around.count]));
    }
    return corners;
}

Cell GeodesicSphere::stepToward(Cell from, glm::vec3 goal) const {
    Cell best = from;
    for (const Cell neighbour : neighbours_[from]) {
        if (squaredDistance(centres_[neighbour], goal) < squaredDistance(centres_[best], goal)) {
            best = neighbour;
        }
    }
    return best;
}

Cell GeodesicSphere::cellAt(glm::vec3 point) const {
    const float length = glm::length(point);
    if (!std::isfinite(length) || length <= 0) {
        return noCell;
    }
    const glm::vec3 goal = point / length;
    // Narrows down over ever finer samples of the lattice, so that the walk at the end is short at any frequency.
    const int f = frequency_;
    Place best;
    const auto consider = [&](Place other) {
        if (squaredDistance(centres_[cell(other)], goal) < squaredDistance(centres_[cell(best)], goal)) {
            best = other;
        }
    };
    for (int diamond = 0; diamond < 2 * strips; ++diamond) {
        consider({diamond / 2, f / 2, f / 2 + diamond % 2 * f});
    }
    for (int stride = f / 3; stride > 1; stride /= 2) {
        const Place middle = best;
        for (int offset = 0; offset < 9; ++offset) {
            consider({middle.strip, std::clamp(middle.column + (offset % 3 - 1) * stride, 0, f),
                      std::clamp(middle.row + (offset / 3 - 1) * stride, 0, 2 * f)});
        }
    }
    Cell nearest = noCell;
    for (Cell next = cell(best); next != nearest; next = stepToward(next, goal)) {
        nearest = next;
    }
    return nearest;
}

std::optional<glm::vec3> GeodesicSphere::hit(const Ray& ray) const {
    const auto along = ray.hitSphere({}, 1);
    return along ? std::optional(ray.at(*along)) : std::nullopt;
}

float GeodesicSphere::distance(Cell from, Cell to) const {
    return 2 * std::asin(std::min(1.0F, glm::distance(centre(from), centre(to)) / 2)) / spacing();
}

std::vector<Cell> GeodesicSphere::line(Cell from, Cell to) const {
    const glm::vec3 goal = centre(to);
    const glm::vec3 aside = glm::cross(centre(from), goal);
    std::vector<Cell> cells{from};
    while (cells.back() != to) {
        // Of the neighbours that gain ground, the one that strays least from the great circle.
        const Cell here = cells.back();
        Cell best = stepToward(here, goal);
        for (const Cell neighbour : neighbours_[here]) {
            if (best != to && distance(neighbour, to) < distance(here, to) - 0.4F &&
                std::abs(glm::dot(centre(neighbour), aside)) < std::abs(glm::dot(centre(best), aside))) {
                best = neighbour;
            }
        }
        cells.push_back(best);
    }
    return cells;
}

Region GeodesicSphere::span(Cell from, Cell to) const {
    return disc(from, distance(from, to) + 0.3F);
}

} // namespace diorama
