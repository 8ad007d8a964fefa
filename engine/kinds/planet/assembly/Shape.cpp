#include "engine/kinds/planet/assembly/Shape.h"

#include "engine/core/Hash.h"
#include "engine/kinds/planet/assembly/Prism.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace diorama::planet {
namespace {

/// Rounds a point that lies on a side, the top or the bottom of its prism.
void weld(Shape::Point& point) {
    const glm::vec3 weights = glm::round(point.weights * prism::seamParts) / prism::seamParts + 0.0F;
    const float rise = std::round(point.rise * prism::seamParts / 2) / (prism::seamParts / 2);
    if (std::min({weights[0], weights[1], weights[2]}) == 0 || std::abs(rise) == 0.5F) {
        point.weights = weights;
        point.rise = rise;
    }
}

Material materialOf(Colour colour, Shape::Use use) {
    const glm::vec3 hue = glm::vec3(colour.unit()) / std::max(colour.unit().r, 0.01F);
    if (use == Shape::Use::Surface) {
        return Material::Plain;
    }
    if (colour == windowColour || colour == lavaColour) {
        return colour == windowColour ? Material::Window : Material::Lava;
    }
    if (colour == waterColour) {
        return Material::Water;
    }
    if (use == Shape::Use::Prop) {
        return Material::Plain;
    }
    if (colour.g == 0 && colour.b > 127) {
        return Material::Land;
    }
    if (hue.g > 1 && hue.g > 1.15F * hue.b) {
        return Material::Leaves;
    }
    if (hue.g > 0.38F && hue.g < 0.63F && hue.b < 0.4F && colour.r > 120) {
        return Material::Roof;
    }
    const bool isCream = hue.g > 0.8F && hue.g <= 1 && hue.b > 0.6F && hue.b < 0.94F && colour.r > 140;
    return isCream ? Material::Wall : Material::Plain;
}

/// For each vertex, the one that stands for all that touch it.
std::vector<std::uint32_t> solidsOf(const Mesh& mesh) {
    std::vector<std::uint32_t> leaders(mesh.vertices.size());
    std::unordered_map<std::uint64_t, std::uint32_t> byPlace;
    for (std::uint32_t index = 0; index < leaders.size(); ++index) {
        const glm::ivec3 place(glm::round(mesh.vertices[index].position * 1000.0F));
        leaders[index] = byPlace.try_emplace(Hasher().add(place.x, place.y, place.z).value(), index).first->second;
    }
    const auto leaderOf = [&](std::uint32_t index) {
        while (leaders[index] != index) {
            leaders[index] = leaders[leaders[index]];
            index = leaders[index];
        }
        return index;
    };
    for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
        const std::uint32_t first = leaderOf(mesh.indices[at - at % 3]);
        leaders[leaderOf(mesh.indices[at])] = first;
    }
    for (std::uint32_t index = 0; index < leaders.size(); ++index) {
        leaders[index] = leaderOf(index);
    }
    return leaders;
}

/// Walls and hedges bend with the ground. What is small does not, and takes its windows and its roof along.
void anchorSolids(const Mesh& mesh, Shape& shape) {
    constexpr float widestRigid = 0.55F;
    const std::vector<std::uint32_t> leaders = solidsOf(mesh);
    std::map<std::uint32_t, Bounds> solids;
    for (std::size_t index = 0; index < leaders.size(); ++index) {
        solids[leaders[index]].include(mesh.vertices[index].position);
    }
    const auto widthOf = [](const Bounds& box) { return std::max(box.size().x, box.size().z); };
    // A wall is far longer than it is high.
    std::erase_if(solids, [&](const auto& solid) {
        return widthOf(solid.second) > widestRigid || (solid.second.low.y < -0.2F && widthOf(solid.second) > 0.18F);
    });
    std::map<std::uint32_t, glm::vec3> anchors;
    for (const auto& solid : solids) {
        const Bounds* host = &solid.second;
        float nearest = 1;
        for (const auto& other : solids) {
            const glm::vec3 apart = glm::abs(other.second.centre() - solid.second.centre());
            const float gap = std::max(apart.x, apart.z);
            const bool isGrounded = other.second.low.y < -0.04F;
            if (isGrounded && gap < nearest && gap < widthOf(other.second) / 2 + 0.02F) {
                nearest = gap;
                host = &other.second;
            }
        }
        anchors[solid.first] = prism::weightsAt(host->centre());
    }
    for (std::size_t index = 0; index < leaders.size(); ++index) {
        if (const auto found = anchors.find(leaders[index]); found != anchors.end()) {
            shape.points[index].anchor = found->second;
            shape.points[index].isRigid = true;
        }
    }
}

/// Sorts the triangles into the large, the small and those that mark chimneys.
void takeTriangles(const Mesh& mesh, Shape& shape) {
    constexpr float leastCoarseArea = 0.0018F;
    std::vector<std::uint32_t> small;
    std::vector<bool> isCoarse(mesh.vertices.size());
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
        const std::uint32_t* corners = &mesh.indices[at];
        const glm::vec3 first = mesh.vertices[corners[0]].position;
        const glm::vec3 side = mesh.vertices[corners[1]].position - first;
        const float area = glm::length(glm::cross(side, mesh.vertices[corners[2]].position - first)) / 2;
        if (shape.use != Shape::Use::Surface && mesh.vertices[corners[0]].colour == smokeColour) {
            shape.chimneys.push_back({shape.points[corners[0]], glm::length(side)});
        } else if (area < leastCoarseArea && shape.use != Shape::Use::Surface &&
                   shape.points[corners[0]].material != Material::Land) {
            small.insert(small.end(), corners, corners + 3);
        } else {
            shape.indices.insert(shape.indices.end(), corners, corners + 3);
            isCoarse[corners[0]] = isCoarse[corners[1]] = isCoarse[corners[2]] = true;
        }
    }
    shape.coarseIndices = shape.indices.size();
    shape.coarsePoints = std::count(isCoarse.begin(), isCoarse.end(), true);
    shape.indices.insert(shape.indices.end(), small.begin(), small.end());
}

/// A face with no normals is read as triangles that each have their own points. This has them share those again.
void shareCorners(Mesh& mesh) {
    constexpr std::size_t mostCorners = 8;
    std::vector<Vertex> kept;
    std::vector<std::uint32_t> numbers;
    for (const Vertex& vertex : mesh.vertices) {
        const auto isSame = [&](const Vertex& other) {
            return other.position == vertex.position && other.colour == vertex.colour &&
                   glm::dot(other.normal, vertex.normal) > 0.995F;
        };
        std::size_t number = kept.size() - std::min(kept.size(), mostCorners);
        while (number < kept.size() && !isSame(kept[number])) {
            ++number;
        }
        numbers.push_back(static_cast<std::uint32_t>(number));
        if (number == kept.size()) {
            kept.push_back(vertex);
        }
    }
    mesh.vertices = std::move(kept);
    for (std::uint32_t& index : mesh.indices) {
        index = numbers[index];
    }
}

/// A prop keeps its origin if that is near its foot, so that it can have foundations.
void fitToUnit(Mesh& mesh) {
    const Bounds box = mesh.bounds();
    const glm::vec3 size = box.size();
    const bool hasFoot =
        glm::clamp(glm::vec3(0), box.low, {box.high.x, box.low.y + size.y / 3, box.high.z}) == glm::vec3(0);
    const glm::vec3 origin = hasFoot ? glm::vec3(0) : glm::vec3(box.centre().x, box.low.y, box.centre().z);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = (vertex.position - origin) / std::max({size.x, box.high.y - origin.y, size.z, 1e-9F});
    }
}

} // namespace

Result<Shape> Shape::load(Assets& assets, const std::string& file, Use use) {
    constexpr float furthest = 4;
    DIORAMA_TRY(stored, assets.mesh(file));
    const std::size_t most = use == Use::Prop ? mostPropTriangles : mostTriangles;
    if (stored->triangleCount() > most) {
        return fail(Message::tr("a piece may have at most %1 triangles").arg(most), file);
    }
    Mesh mesh = *stored;
    shareCorners(mesh);
    if (use == Use::Prop) {
        fitToUnit(mesh);
    }
    Shape shape{file, use};
    for (const Vertex& vertex : mesh.vertices) {
        if (!(glm::length(vertex.position) <= furthest)) {
            return fail(Message::tr("a piece must lie within %1 units of the origin").arg(furthest), file);
        }
        Point point{prism::weightsAt(vertex.position),
                    vertex.position.y / prism::step,
                    vertex.normal,
                    vertex.colour,
                    materialOf(vertex.colour, use),
                    use == Use::Prop};
        point.anchor = use == Use::Prop ? prism::weightsAt({}) : point.weights;
        if (point.material == Material::Land) {
            point.heat = point.colour.r;
            point.colour.r = point.colour.g = point.colour.b;
        }
        if (use == Use::Surface) {
            weld(point);
        }
        shape.points.push_back(point);
    }
    if (use == Use::Draped) {
        anchorSolids(mesh, shape);
    }
    takeTriangles(mesh, shape);
    return shape;
}

std::span<const std::uint32_t> Shape::indicesAt(Fineness fineness) const {
    // A designer's own mesh may be all small triangles.
    if (fineness == Fineness::Whole || use == Use::Prop) {
        return indices;
    }
    return fineness == Fineness::Coarse ? std::span(indices).first(coarseIndices) : outline;
}

Mesh Shape::mesh() const {
    Mesh made{{}, indices};
    for (const Point& point : points) {
        made.vertices.push_back(
            {prism::pointAt(point.weights, point.rise * prism::step), point.normal, {}, point.colour});
    }
    return made;
}

void Shape::quarter() {
    const auto between = [&](std::uint32_t from, std::uint32_t to) {
        const Point a = points[from];
        const Point b = points[to];
        points.push_back({(a.weights + b.weights) / 2.0F, (a.rise + b.rise) / 2, (a.normal + b.normal) / 2.0F,
                          Colour::fromUnit((a.colour.unit() + b.colour.unit()) / 2.0F)});
        return static_cast<std::uint32_t>(points.size() - 1);
    };
    const std::vector<std::uint32_t> whole = std::exchange(indices, {});
    for (std::size_t at = 0; at < whole.size(); at += 3) {
        const std::uint32_t ab = between(whole[at], whole[at + 1]);
        const std::uint32_t bc = between(whole[at + 1], whole[at + 2]);
        const std::uint32_t ca = between(whole[at + 2], whole[at]);
        indices.insert(indices.end(), {whole[at], ab, ca, ab, whole[at + 1], bc, ca, bc, whole[at + 2], ab, bc, ca});
    }
    coarseIndices = indices.size();
    coarsePoints = points.size();
    outline = indices;
}

} // namespace diorama::planet
