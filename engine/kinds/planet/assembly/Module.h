#pragma once

#include "engine/kinds/planet/Planet.h"

namespace diorama::planet {

// Each triangle stands under a stack of prisms, one centred on each height. A prism's side depends only on the two
// heights of that edge, so neighbours always match.

enum class Family : std::uint8_t {
    Land,
    Glacier,
    Cover,    ///< What a terrain has on its vertices and between them.
    Landmark, ///< A pattern's.
    Fitting,  ///< Along an edge: bridges, ramps, waterfalls and buttresses.
    Prop,
};

/// Where the surface lies at a corner of a prism, from the prism's own height.
enum class Corner : std::uint8_t {
    Level,
    Sea,   ///< Level, on the sea floor.
    Up,    ///< One higher: a slope.
    High,  ///< Higher still: a cliff.
    Down,  ///< One lower.
    Deep,  ///< Lower still, or no ice.
    Shore, ///< One lower, in the sea.
    None,  ///< Nothing of the same terrain that joins this one.
};
/// In the order of `Corner`, which is that of the kit's corners A, B and C.
using Corners = std::array<Corner, 3>;

/// 1 if the surface lies above the prism, 0 if in it, -1 if below.
int sideOf(Corner corner);

/// What a kit supplies: a module, up to rotation and mirroring.
struct Piece {
    /// As in a kit's manifest: "land_level_level_up", "trees".
    std::string name;
    Family family = Family::Land;
    /// What it is one of: "land", "city". A piece that fills no prism is a set of its own.
    std::string set = name;
    Corners corners{};

    /// Whether it is part of a surface that must be watertight.
    bool isSurface() const { return family <= Family::Glacier; }
};

/// Where a piece that fills no prism stands. The vectors are on the unit sphere, before it is warped.
struct Pose {
    glm::vec3 origin{};
    /// The piece's Z. Its X lies level and square to that, and is `width` long.
    glm::vec3 along{};
    float width = 0;
    /// In steps: above the module's height, and gained along a unit of Z.
    float lift = 0;
    float slope = 0;
    /// Scales its Y.
    float tallness = 1;
    /// Whether it must reach a height of the land, and so is not stretched on a small planet.
    bool isFitted = false;

    /// Unscaled, on one vertex with another at Z = 1.
    static Pose facing(glm::vec3 origin, glm::vec3 goal);
    bool operator==(const Pose&) const = default;
};

/// A piece in its place.
struct Module {
    std::string piece;
    Family family = Family::Land;
    std::string set;
    /// The cells at the piece's corners. With a pose, it belongs to the first.
    GeodesicSphere::Triangle cells{};
    int height = 0;
    /// A hash of the place, to choose among a piece's meshes.
    std::uint32_t variant = 0;
    /// The cells run clockwise.
    bool mirrored = false;
    std::optional<Pose> pose = {};

    bool isSurface() const { return family <= Family::Glacier; }
    bool operator==(const Module&) const = default;
};

} // namespace diorama::planet
