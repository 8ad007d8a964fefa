#include "engine/kinds/planet/editor/kit/SurfacePieces.h"

#include "engine/kinds/planet/assembly/Prism.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace diorama::planet {
namespace {

constexpr int arcSegments = 4;

/// A point of a side's profile, which runs from the prism's middle height to its top or bottom.
struct ProfilePoint {
    /// From the middle of the edge, toward its lower end.
    float out = 0;
    /// In steps from the prism's middle height, either way.
    float away = 0;
    /// The surface's angle there, in degrees.
    float steepness = 0;
    float shade = 1;
};
using Profile = std::array<ProfilePoint, 3>;

/// `half` is 1 for what rises to the prism's top, and -1 for what falls to its bottom.
std::string profileName(Corner one, Corner other, int half) {
    const auto [level, end] = std::minmax({one, other});
    if (sideOf(level) != 0) {
        return half > 0 ? "cliff_upper" : "cliff_lower";
    }
    switch (end) {
    case Corner::Up:
        return level == Corner::Sea ? "beach_foot" : "slope_foot";
    case Corner::High:
        return level == Corner::Sea ? "sea_cliff_foot" : "cliff_foot";
    case Corner::Down:
        return "slope_top";
    case Corner::Shore:
        return "beach_top";
    default:
        return "cliff_top";
    }
}

Result<Profile> readProfile(const Value& recipe, const std::string& name) {
    Profile profile;
    const Value& points = recipe["profiles"][name];
    if (points.list().size() != profile.size()) {
        return fail(Message::tr("the profile “%1” must have %2 points").arg(name).arg(profile.size()));
    }
    for (std::size_t index = 0; index < profile.size(); ++index) {
        const auto number = [&](std::size_t at, double low, double high) {
            return static_cast<float>(std::clamp(points.at(index).at(at).number(high), low, high));
        };
        profile[index] = {number(0, -0.45, 0.45), number(1, 0, 0.5), number(2, 0, 120), number(3, 0, 1)};
    }
    return profile;
}

/// The face that rises or falls around the corner that is alone on its side of a contour.
struct Riser {
    int lone = 0;
    /// Its line at the prism's middle height, from the edge after the lone corner to the edge before it.
    std::vector<Vertex> rim;
};

Vertex riserVertex(int lone, float outward, int half, int segment, const ProfilePoint& point) {
    constexpr float sector = glm::pi<float>() / 3;
    const auto share = [&](int segments) {
        return std::sin(sector * static_cast<float>(segments) / arcSegments) / std::sin(sector);
    };
    const glm::vec2 heading(share(arcSegments - segment), share(segment));
    const glm::vec2 others = glm::round(heading * (0.5F + outward * point.out) * prism::seamParts) / prism::seamParts;
    const auto spread = [&](float own, glm::vec2 rest) {
        glm::vec3 weights{};
        weights[lone] = own;
        weights[(lone + 1) % 3] = rest.x;
        weights[(lone + 2) % 3] = rest.y;
        return weights;
    };
    const glm::vec3 downhill = outward * prism::pointAt(spread(-heading.x - heading.y, heading));
    const float angle = glm::radians(point.steepness);
    const float y = static_cast<float>(half) * std::round(point.away * 100) / 100 * prism::step;
    return {prism::pointAt(spread(1 - others.x - others.y, others), y),
            downhill * std::sin(angle) + glm::vec3(0, std::cos(angle), 0),
            {},
            Colour::fromUnit({glm::vec3(point.shade), 1})};
}

Result<std::optional<Riser>> addRiser(Mesh& mesh, const Piece& piece, const Value& recipe, int half) {
    const auto isFilled = [&](int corner) { return 2 * sideOf(piece.corners[corner % 3]) > half; };
    if (isFilled(0) == isFilled(1) && isFilled(1) == isFilled(2)) {
        return std::nullopt;
    }
    Riser riser;
    while (isFilled(riser.lone + 1) != isFilled(riser.lone + 2)) {
        ++riser.lone;
    }
    const Corner lone = piece.corners[riser.lone];
    const Corner next = piece.corners[(riser.lone + 1) % 3];
    const Corner last = piece.corners[(riser.lone + 2) % 3];
    DIORAMA_TRY(from, readProfile(recipe, profileName(lone, next, half)));
    DIORAMA_TRY(to, readProfile(recipe, profileName(lone, last, half)));
    const float outward = isFilled(riser.lone) ? 1 : -1;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto points = static_cast<std::uint32_t>(from.size());
    for (int segment = 0; segment <= arcSegments; ++segment) {
        // Where a ledge runs out into a sheer face, it narrows early, or the risers above and below it would cross.
        float blend = static_cast<float>(segment) / arcSegments;
        if (sideOf(lone) != 0 && sideOf(next) * sideOf(last) == 0 && sideOf(next) != sideOf(last)) {
            blend = sideOf(next) != 0 ? std::pow(blend, 2.5F) : 1 - std::pow(1 - blend, 2.5F);
        }
        for (std::uint32_t at = 0; at < points; ++at) {
            const auto mixed = [&](float ProfilePoint::* field) {
                return glm::mix(from[at].*field, to[at].*field, blend);
            };
            const ProfilePoint point{mixed(&ProfilePoint::out), mixed(&ProfilePoint::away),
                                     mixed(&ProfilePoint::steepness), mixed(&ProfilePoint::shade)};
            mesh.vertices.push_back(riserVertex(riser.lone, outward, half, segment, point));
            if (at == 0) {
                riser.rim.push_back(mesh.vertices.back());
            } else if (segment > 0) {
                const std::uint32_t here = first + segment * points + at;
                const bool reversed = outward * static_cast<float>(half) < 0;
                const std::uint32_t left = reversed ? here - 1 : here - points;
                const std::uint32_t right = reversed ? here - points : here - 1;
                mesh.indices.insert(mesh.indices.end(),
                                    {here, left, here - points - 1, here, here - points - 1, right});
            }
        }
    }
    return riser;
}

/// The outline of the flat, anticlockwise: the level corners, and the rims of the risers between them.
std::vector<Vertex> flatOutline(const Piece& piece, const std::vector<Riser>& risers) {
    std::vector<Vertex> outline;
    for (int corner = 0; corner < 3; ++corner) {
        if (sideOf(piece.corners[corner]) == 0) {
            outline.push_back({prism::corners[corner]});
        }
        for (const Riser& riser : risers) {
            if (riser.lone == corner && sideOf(piece.corners[corner]) == 0) {
                outline.insert(outline.end(), riser.rim.begin(), riser.rim.end());
            } else if (riser.lone == corner) {
                outline.insert(outline.end(), riser.rim.rbegin(), riser.rim.rend());
            }
        }
    }
    const auto coincide = [](const Vertex& a, const Vertex& b) {
        return glm::distance(a.position, b.position) < 1e-3F;
    };
    outline.erase(std::unique(outline.begin(), outline.end(), coincide), outline.end());
    return outline;
}

/// Clips ears, the one with the shortest cut first.
void addFlat(Mesh& mesh, std::vector<Vertex> outline) {
    const auto turn = [](glm::vec3 a, glm::vec3 b, glm::vec3 c) { return glm::cross(b - a, c - a).y; };
    while (outline.size() >= 3) {
        const std::size_t count = outline.size();
        std::size_t best = 0;
        float shortest = std::numeric_limits<float>::max();
        for (std::size_t ear = 0; ear < count; ++ear) {
            const glm::vec3 a = outline[(ear + count - 1) % count].position;
            const glm::vec3 b = outline[ear].position;
            const glm::vec3 c = outline[(ear + 1) % count].position;
            const bool covers = std::any_of(outline.begin(), outline.end(), [&](const Vertex& other) {
                const glm::vec3 at = other.position;
                return std::min({turn(a, b, at), turn(b, c, at), turn(c, a, at)}) > 1e-6F;
            });
            if (turn(a, b, c) > 1e-6F && !covers && glm::distance(a, c) < shortest - 1e-4F) {
                shortest = glm::distance(a, c);
                best = ear;
            }
        }
        for (const std::size_t corner : {best + count - 1, best, best + 1}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back(outline[corner % count]);
            mesh.vertices.back().normal = {0, 1, 0};
        }
        outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(best));
    }
}

} // namespace

Result<Mesh> surfacePiece(const Piece& piece, const Value& recipe) {
    Mesh mesh;
    std::vector<Riser> risers;
    for (const int half : {1, -1}) {
        DIORAMA_TRY(riser, addRiser(mesh, piece, recipe, half));
        if (riser) {
            risers.push_back(std::move(*riser));
        }
    }
    if (sideOf(piece.corners[0]) == 0) {
        addFlat(mesh, flatOutline(piece, risers));
    }
    return mesh;
}

} // namespace diorama::planet
