#include "engine/make/ModelShape.h"

#include "engine/core/Random.h"
#include "engine/make/Model.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <map>
#include <numeric>

namespace diorama {
namespace {

enum class Shape : std::uint8_t { Box, Cylinder, Sphere, Lathe, Prism };

/// Every shape is a stack of rings with equally many corners, closed at both ends.
using Ring = std::vector<glm::vec3>;
using Rings = std::vector<Ring>;

Rings box(glm::vec3 size, float bevel) {
    const glm::vec3 half = size * 0.5F;
    bevel = std::min({bevel, half.x, half.y, half.z});
    const auto ring = [&](float y, float inset) {
        const glm::vec2 outer = glm::vec2(half.x, half.z) - inset;
        const glm::vec2 inner = glm::vec2(half.x, half.z) - bevel;
        return Ring{{inner.x, y, outer.y},   {outer.x, y, inner.y},   {outer.x, y, -inner.y}, {inner.x, y, -outer.y},
                    {-inner.x, y, -outer.y}, {-outer.x, y, -inner.y}, {-outer.x, y, inner.y}, {-inner.x, y, outer.y}};
    };
    return {ring(-half.y, bevel), ring(bevel - half.y, 0), ring(half.y - bevel, 0), ring(half.y, bevel)};
}

/// `profile` holds radii and heights.
Rings lathe(const Ring& profile, int sides, glm::vec3 scale) {
    Rings rings;
    for (const glm::vec3 point : profile) {
        Ring& ring = rings.emplace_back();
        for (int side = 0; side < sides; ++side) {
            const float angle = glm::two_pi<float>() * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides);
            ring.push_back(glm::vec3(std::sin(angle) * point.x, point.y, std::cos(angle) * point.x) * scale);
        }
    }
    return rings;
}

Rings cylinder(glm::vec3 size, float bevel, int sides) {
    const float inward = std::min(0.5F, bevel / std::max(size.x, 1e-6F));
    const float down = std::min(0.5F, bevel / std::max(size.y, 1e-6F));
    return lathe({{0.5F - inward, -0.5F, 0}, {0.5F, down - 0.5F, 0}, {0.5F, 0.5F - down, 0}, {0.5F - inward, 0.5F, 0}},
                 sides, size);
}

Rings sphere(glm::vec3 size, int sides) {
    const int bands = std::max(2, (sides + 1) / 2);
    Ring profile;
    for (int band = 0; band <= bands; ++band) {
        const float angle = glm::pi<float>() * static_cast<float>(band) / static_cast<float>(bands);
        profile.emplace_back(band == bands ? 0 : std::sin(angle) / 2, -std::cos(angle) / 2, 0);
    }
    return lathe(profile, sides, size);
}

/// Twice the area, along the direction from which the ring runs counter-clockwise.
glm::vec3 areaOf(const Ring& ring) {
    glm::vec3 area{};
    for (std::size_t corner = 1; corner + 1 < ring.size(); ++corner) {
        area += glm::cross(ring[corner] - ring[0], ring[corner + 1] - ring[0]);
    }
    return area;
}

Rings prism(Ring outline, glm::vec3 size) {
    if (areaOf(outline).z < 0) {
        std::ranges::reverse(outline);
    }
    Rings rings(2);
    for (const glm::vec3 point : outline) {
        rings[0].push_back(glm::vec3(point.x, point.y, -0.5F) * size);
        rings[1].push_back(glm::vec3(point.x, point.y, 0.5F) * size);
    }
    return rings;
}

void addFace(Mesh& mesh, glm::vec3 a, glm::vec3 b, glm::vec3 c, Colour colour) {
    if (glm::length(glm::cross(b - a, c - a)) > 1e-10F) {
        mesh.addTriangle(a, b, c, colour);
    }
}

/// Fills a ring by cutting off one ear after another, so it may be concave.
void addCap(Mesh& mesh, Ring ring, Colour colour) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    const glm::vec3 up = areaOf(ring);
    const auto leftOf = [&](glm::vec3 a, glm::vec3 b, glm::vec3 c) { return glm::dot(glm::cross(b - a, c - a), up); };
    for (std::size_t corner = 0, tried = 0; ring.size() >= 3 && tried < ring.size();
         corner = (corner + 1) % ring.size()) {
        const glm::vec3 a = ring[(corner + ring.size() - 1) % ring.size()];
        const glm::vec3 b = ring[corner];
        const glm::vec3 c = ring[(corner + 1) % ring.size()];
        const auto within = [&](glm::vec3 p) {
            return p != a && p != b && p != c && leftOf(a, b, p) >= 0 && leftOf(b, c, p) >= 0 && leftOf(c, a, p) >= 0;
        };
        const float turn = leftOf(a, b, c);
        ++tried;
        if (turn == 0 || (turn > 0 && std::ranges::none_of(ring, within))) {
            addFace(mesh, a, b, c, colour);
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(corner));
            tried = 0;
        }
    }
}

Mesh skin(const Rings& rings, Colour colour) {
    Mesh mesh;
    for (std::size_t level = 0; level + 1 < rings.size(); ++level) {
        const Ring& low = rings[level];
        const Ring& high = rings[level + 1];
        for (std::size_t corner = 0; corner < low.size(); ++corner) {
            const std::size_t next = (corner + 1) % low.size();
            addFace(mesh, low[corner], low[next], high[next], colour);
            addFace(mesh, low[corner], high[next], high[corner], colour);
        }
    }
    // A profile that ends where it began is a closed ring, such as a tyre, and has no ends.
    if (rings.size() > 1 && (rings.size() == 2 || rings.front() != rings.back())) {
        addCap(mesh, Ring(rings.front().rbegin(), rings.front().rend()), colour);
        addCap(mesh, rings.back(), colour);
    }
    return mesh;
}

/// The same for all points that share a place.
std::uint64_t keyOf(glm::vec3 point) {
    const glm::i64vec3 rounded = glm::round(point * 8192.0F);
    return Hasher().add(rounded.x, rounded.y, rounded.z).value();
}

/// Blends the normals of faces that meet at a shallow angle.
void smoothen(Mesh& mesh) {
    std::map<std::uint64_t, std::vector<glm::vec3>> normals;
    for (const Vertex& vertex : mesh.vertices) {
        normals[keyOf(vertex.position)].push_back(vertex.normal);
    }
    for (Vertex& vertex : mesh.vertices) {
        glm::vec3 sum{};
        for (const glm::vec3 normal : normals[keyOf(vertex.position)]) {
            sum += glm::dot(normal, vertex.normal) > 0.55F ? normal : glm::vec3();
        }
        vertex.normal = glm::normalize(sum);
    }
}

void deform(Rings& rings, const RecipeReader& shape) {
    const glm::vec2 taper = shape.pair("taper", {1, 1}, 0, 100);
    const float rough = shape.number("rough", 0, 0, 1);
    Bounds bounds;
    for (const Ring& ring : rings) {
        std::ranges::for_each(ring, [&](glm::vec3 point) { bounds.include(point); });
    }
    for (Ring& ring : rings) {
        for (glm::vec3& point : ring) {
            const float height = (point.y - bounds.low.y) / std::max(bounds.size().y, 1e-6F);
            const glm::vec2 width = glm::mix(glm::vec2(1), taper, height);
            point *= glm::vec3(width.x, 1, width.y);
            point *= 1 + rough * Random{keyOf(point)}.within(-1, 1);
        }
    }
}

} // namespace

Mesh modelShape(const RecipeReader& shape, Colour colour) {
    const auto type = static_cast<Shape>(shape.choice("shape", {"box", "cylinder", "sphere", "lathe", "prism"}));
    const float bevel = shape.number("bevel", 0, 0, modelReach);
    const int sides = shape.integer("sides", 10, 3, 64);
    glm::vec3 size = shape.triple("size", glm::vec3(1), 0, modelReach);
    glm::vec3 at = shape.triple("at", {}, -modelReach, modelReach);
    glm::quat rotation = rotationOf(shape.triple("turn", {}, -modelReach, modelReach));
    if (const glm::vec3 span = shape.triple("to", at, -modelReach, modelReach) - at; glm::length(span) > 0) {
        size.y = glm::length(span);
        rotation = glm::quat(glm::vec3(0, 1, 0), span / size.y) * rotation;
        at += span * 0.5F;
    }
    const Ring points = shape.points("points", 2, modelReach);
    if ((type == Shape::Lathe && points.size() < 2) || (type == Shape::Prism && points.size() < 3)) {
        shape.refuse("points", Message::tr("a lathe needs two points or more, and a prism three"));
        return {};
    }
    Rings rings = type == Shape::Box        ? box(size, bevel)
                  : type == Shape::Cylinder ? cylinder(size, bevel, sides)
                  : type == Shape::Sphere   ? sphere(size, sides)
                  : type == Shape::Lathe    ? lathe(points, sides, size)
                                            : prism(points, size);
    deform(rings, shape);
    Mesh mesh = skin(rings, colour);
    if (shape.flag("smooth")) {
        smoothen(mesh);
    }
    Mesh placed;
    placed.append(mesh, glm::translate(glm::mat4(1), at) * glm::mat4_cast(rotation));
    return placed;
}

} // namespace diorama
