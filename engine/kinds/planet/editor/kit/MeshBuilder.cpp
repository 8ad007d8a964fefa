#include "engine/kinds/planet/editor/kit/MeshBuilder.h"

#include "engine/kinds/planet/assembly/Shape.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace diorama::planet {

glm::vec3 around(float turns) {
    return {std::cos(glm::two_pi<float>() * turns), 0, std::sin(glm::two_pi<float>() * turns)};
}

Colour shaded(Colour colour, float brightness) {
    return Colour::fromUnit(colour.unit() * glm::vec4(glm::vec3(brightness), 1));
}

Colour colourFrom(const Value& colours, Random* random) {
    const int index = random != nullptr ? random->below(static_cast<int>(colours.list().size())) : 0;
    return Colour::parse((colours.isList() ? colours.at(index) : colours).text()).value_or(Colour::rgb(0xFFFFFF));
}

float lengthFrom(const Value& number) {
    return static_cast<float>(std::clamp(number.number(0.1), 0.01, 0.8));
}

void MeshBuilder::moveTo(glm::vec3 origin, glm::vec3 heading) {
    const glm::vec3 up(0, 1, 0);
    const glm::vec3 x = glm::normalize(heading * glm::vec3(1, 0, 1));
    origin_ = origin;
    turn_ = {x, up, glm::cross(x, up)};
}

void MeshBuilder::roughen(Random* random, float amount) {
    random_ = random;
    roughness_ = amount;
}

void MeshBuilder::add(glm::vec3 position, glm::vec3 normal, Colour colour) {
    mesh.vertices.push_back({origin_ + turn_ * position, turn_ * glm::normalize(normal), {}, colour});
}

void MeshBuilder::face(std::initializer_list<glm::vec3> corners, Colour colour) {
    addFace({corners.begin(), corners.size()}, colour);
}

void MeshBuilder::sheet(std::initializer_list<glm::vec3> corners, Colour colour) {
    face(corners, colour);
    addFace(std::vector(std::rbegin(corners), std::rend(corners)), colour);
}

void MeshBuilder::beam(glm::vec3 from, glm::vec3 to, float half, Colour colour) {
    const glm::vec3 along = glm::normalize(to - from);
    glm::vec3 out =
        glm::normalize(glm::cross(along, std::abs(along.y) > 0.9F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0))) * half;
    for (int side = 0; side < 4; ++side) {
        const glm::vec3 next = glm::cross(along, out);
        face({from + out - next, from + out + next, to + out + next, to + out - next}, colour);
        out = next;
    }
}

void MeshBuilder::smoke(glm::vec3 at, float size) {
    face({at, at + glm::vec3(size, 0, 0), at + glm::vec3(0, size, 0)}, smokeColour);
}

void MeshBuilder::addFace(std::span<const glm::vec3> corners, Colour colour) {
    const glm::vec3* corner = corners.data();
    // A shade of one of these would lose its meaning.
    const bool darkens = colour != waterColour && colour != lavaColour && colour != windowColour;
    const glm::vec3 normal = glm::cross(corner[1] - corner[0], corner[2] - corner[0]);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t index = 0; index < corners.size(); ++index) {
        add(corner[index], normal, darkens && corner[index].y < -0.05F ? shaded(colour, 0.72F) : colour);
        if (index >= 2) {
            mesh.indices.insert(mesh.indices.end(), {first, first + index - 1, first + index});
        }
    }
}

void MeshBuilder::sides(glm::vec2 half, float bottom, float top, Colour colour) {
    const std::array<glm::vec2, 5> around{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
    for (std::size_t side = 0; side < 4; ++side) {
        const glm::vec2 from = around[side] * half;
        const glm::vec2 to = around[side + 1] * half;
        face({{from.x, bottom, from.y}, {to.x, bottom, to.y}, {to.x, top, to.y}, {from.x, top, from.y}}, colour);
    }
}

void MeshBuilder::box(glm::vec2 half, float bottom, float top, Colour colour) {
    sides(half, bottom, top, colour);
    face({{-half.x, top, half.y}, {half.x, top, half.y}, {half.x, top, -half.y}, {-half.x, top, -half.y}}, colour);
}

void MeshBuilder::loft(int rows, int columns, bool isClosed, const std::function<Knot(int row, int column)>& knotAt) {
    std::vector<Knot> knots;
    knots.reserve(static_cast<std::size_t>(rows) * columns);
    for (int index = 0; index < rows * columns; ++index) {
        knots.push_back(knotAt(index / columns, index % columns));
    }
    const auto indexOf = [&](int row, int column) {
        return static_cast<std::uint32_t>(
            std::clamp(row, 0, rows - 1) * columns +
            (isClosed ? (column + columns) % columns : std::clamp(column, 0, columns - 1)));
    };
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (int index = 0; index < rows * columns; ++index) {
        const int row = index / columns;
        const int column = index % columns;
        const auto at = [&](int up, int right) { return knots[indexOf(row + up, column + right)].position; };
        add(at(0, 0), glm::cross(at(0, 1) - at(0, -1), at(1, 0) - at(-1, 0)), knots[index].colour);
        if (row + 1 < rows && (isClosed || column + 1 < columns)) {
            const auto corner = [&](int up, int right) { return first + indexOf(row + up, column + right); };
            mesh.indices.insert(mesh.indices.end(),
                                {corner(0, 0), corner(0, 1), corner(1, 1), corner(0, 0), corner(1, 1), corner(1, 0)});
        }
    }
}

void MeshBuilder::lathe(std::span<const Ring> rings, int segments, bool half) {
    const int columns = half ? segments + 1 : segments;
    const float sweep = (half ? glm::pi<float>() : glm::two_pi<float>()) / static_cast<float>(segments);
    std::vector<std::uint32_t> starts;
    for (std::size_t index = 0; index < rings.size(); ++index) {
        const Ring& ring = rings[index];
        const Ring& below = rings[index == 0 ? 0 : index - 1];
        const Ring& above = rings[std::min(index + 1, rings.size() - 1)];
        starts.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        if (ring.radius == 0) {
            add({0, ring.y, 0}, {0, index == 0 ? -1 : 1, 0}, ring.colour);
            continue;
        }
        for (int column = 0; column < columns; ++column) {
            // Rough rings are staggered, which rounds a crown with fewer corners.
            const float angle =
                sweep * (static_cast<float>(column) + (random_ != nullptr ? 0.5F * static_cast<float>(index) : 0));
            const glm::vec3 out(std::cos(angle), 0, -std::sin(angle));
            const float swell = random_ != nullptr ? 1 + random_->within(-roughness_, roughness_) : 1;
            add(out * (ring.radius * swell) + glm::vec3(0, ring.y, 0),
                out * (above.y - below.y) + glm::vec3(0, below.radius - above.radius, 0), ring.colour);
        }
    }
    const auto at = [&](std::size_t ring, int column) {
        return starts[ring] + (rings[ring].radius == 0 ? 0U : static_cast<std::uint32_t>(column % columns));
    };
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
        for (int column = 0; column < segments; ++column) {
            if (rings[ring - 1].radius > 0) {
                mesh.indices.insert(mesh.indices.end(),
                                    {at(ring - 1, column), at(ring - 1, column + 1), at(ring, column)});
            }
            if (rings[ring].radius > 0) {
                mesh.indices.insert(mesh.indices.end(),
                                    {at(ring - 1, column + 1), at(ring, column + 1), at(ring, column)});
            }
        }
    }
}

} // namespace diorama::planet
