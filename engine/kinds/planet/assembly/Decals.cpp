#include "engine/kinds/planet/assembly/Decals.h"

#include "engine/kinds/planet/assembly/Noise.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// In cells. Banks and verges reach this far.
constexpr float margin = 0.07F;

struct DecalPoint {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 weights;
    /// The height in steps, the lift and the openness.
    glm::vec3 values;
    /// To water, and to a road.
    glm::vec2 distances{};
};

/// Covers the triangles of one module of land.
class DecalCutter {
public:
    DecalCutter(Sites& sites, const Relief& relief, const Courses& courses, const Module& module, float finest,
                Patch& patch)
        : relief_(relief), courses_(courses), cells_(module.cells), finest_(finest), patch_(patch) {
        for (int corner = 0; corner < 3; ++corner) {
            const TerrainType& type = sites.typeOf(cells_[corner]);
            lakes_[corner] = type.isWater ? static_cast<float>(sites.planet.height(cells_[corner])) : 0;
            lava_[corner] = type.grain == Grain::Lava ? 1 : 0;
        }
    }

    bool isWanted() const { return lakes_ != glm::vec3(0) || courses_.touches(cells_); }

    void cover(const PatchMesh& land, std::size_t at) {
        const auto pointOf = [&](std::size_t corner) {
            const PatchVertex& vertex = land.vertices[land.indices[at + corner]];
            const float height = (glm::length(vertex.position) - 1) / relief_.step() + 0.5F;
            corners_ = vertex.corners;
            return measured({vertex.position,
                             vertex.normal,
                             glm::vec3(vertex.weights) / 255.0F,
                             {height, vertex.lift, vertex.colour.a}});
        };
        cut(pointOf(0), pointOf(1), pointOf(2));
    }

private:
    float distanceToLake(const DecalPoint& point) const {
        // Squared shares round the shore off.
        const glm::vec3 pull = point.weights * point.weights;
        const glm::vec3 shares = pull / std::max(pull.x + pull.y + pull.z, 1e-6F);
        float nearest = 1;
        for (int corner = 0; corner < 3; ++corner) {
            if (lakes_[corner] > 0) {
                const float share = glm::dot(shares, glm::vec3(glm::equal(lakes_, glm::vec3(lakes_[corner]))));
                const float above = point.values.x - lakes_[corner];
                nearest = std::min(nearest,
                                   0.55F * (0.56F - share) + std::max({0.0F, 0.9F * (above - 0.16F), -2.2F * above}));
            }
        }
        return nearest < 1 ? nearest + 0.05F * noise(point.position / (0.35F * relief_.spacing()), 5).x : nearest;
    }

    DecalPoint measured(DecalPoint point) const {
        const glm::vec3 up = glm::normalize(point.position);
        point.distances = courses_.distances(cells_, up);
        point.distances.x = std::min(point.distances.x, distanceToLake(point));
        // No road sticks to a cliff.
        point.distances.y += std::max(0.0F, 0.5F - glm::dot(glm::normalize(point.normal), up));
        return point;
    }

    /// Halves the longest side until what is left is small, or clear of all water and roads.
    void cut(const DecalPoint& a, const DecalPoint& b, const DecalPoint& c) {
        const float length = glm::distance(a.position, b.position);
        if (length < glm::distance(b.position, c.position) || length < glm::distance(c.position, a.position)) {
            cut(b, c, a);
            return;
        }
        const float size = length / relief_.spacing();
        const glm::vec2 least = glm::min(a.distances, glm::min(b.distances, c.distances));
        const bool isSmall = size < finest_;
        if (std::min(least.x, least.y) > margin + (isSmall ? 0 : 0.6F * size)) {
            return;
        }
        const bool isOpenWater = std::min({lakes_.x, lakes_.y, lakes_.z}) > 0 &&
                                 std::max({a.distances.x, b.distances.x, c.distances.x}) < -0.17F && size < 0.4F;
        if (isSmall || isOpenWater) {
            for (const DecalPoint* point : {&a, &b, &c}) {
                add(*point);
            }
            return;
        }
        const DecalPoint middle = measured({(a.position + b.position) / 2.0F, (a.normal + b.normal) / 2.0F,
                                            (a.weights + b.weights) / 2.0F, (a.values + b.values) / 2.0F});
        cut(a, middle, c);
        cut(middle, b, c);
    }

    void add(const DecalPoint& point) {
        PatchMesh& mesh = patch_.part(Part::Decals);
        const glm::vec2 nearness = glm::clamp(decalEdge - point.distances / decalRange, 0.0F, 1.0F);
        const glm::vec4 cover(nearness, std::min(1.0F, glm::dot(lava_, point.weights)),
                              courses_.churn(cells_, glm::normalize(point.position)));
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back({point.position, point.values.y, glm::i8vec4(point.normal, 0),
                                 Colour::rgb(0xFFFFFF, static_cast<std::uint8_t>(point.values.z)), cover * 255.0F,
                                 glm::u8vec4(point.weights * 255.0F, 0), corners_});
    }

    const Relief& relief_;
    const Courses& courses_;
    GeodesicSphere::Triangle cells_;
    float finest_;
    Patch& patch_;
    /// The height of each corner that is a lake, or 0.
    glm::vec3 lakes_{};
    glm::vec3 lava_{};
    glm::u8vec4 corners_{};
};

} // namespace

void addDecals(Sites& sites, const Relief& relief, const Courses& courses, Fineness fineness, Patch& patch) {
    constexpr std::array longestSides{0.095F, 0.2F, 0.3F};
    for (std::size_t index = 0; index < patch.modules.size(); ++index) {
        const Module& module = patch.modules[index];
        if (module.family != Family::Land || module.height == 0) {
            continue;
        }
        DecalCutter cutter(sites, relief, courses, module, longestSides[static_cast<std::size_t>(fineness)], patch);
        const auto [first, end] = patch.rangeOf(index, Part::Land);
        for (std::size_t at = cutter.isWanted() ? first : end; at < end; at += 3) {
            cutter.cover(patch.part(Part::Land), at);
        }
    }
}

} // namespace diorama::planet
