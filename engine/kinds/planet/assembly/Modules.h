#pragma once

#include "engine/kinds/planet/Planet.h"

/// Chooses the pieces that dress a planet. Each triangle stands under a stack of prisms, one centred on each height.
/// A prism's side depends only on the two heights of that edge, so neighbours always match.
namespace diorama::planet {

/// The first four fill prisms. Buildings and trees stand on a vertex, and a bridge is a half in each of two triangles.
enum class Family : std::uint8_t { Land, Glacier, City, Forest, Buildings, Trees, Bridge };
constexpr int familyCount = 7;
std::string_view nameOf(Family family);

/// Where the surface lies at a corner of a prism, from the prism's own height.
enum class Corner : std::uint8_t {
    Level,
    Sea,   ///< Level, on the sea floor.
    Up,    ///< One higher: a slope.
    High,  ///< Higher still: a cliff.
    Down,  ///< One lower.
    Deep,  ///< Lower still, or no ice.
    Shore, ///< One lower, in the sea.
    None,  ///< No city or forest that joins this one.
};

/// 1 if the surface lies above the prism, 0 if in it, -1 if below.
int sideOf(Corner corner);

/// What a kit must supply: a module, up to rotation and mirroring.
struct Piece {
    Family family = Family::Land;
    /// In the order of `Corner`, which is that of the kit's corners A, B and C.
    std::array<Corner, 3> corners{};

    /// As in a kit's manifest: "land_level_level_up", "trees".
    std::string name() const;
    /// Whether it is part of a surface that must be watertight.
    bool isSurface() const { return family <= Family::Glacier; }
    bool standsOnVertex() const { return family == Family::Buildings || family == Family::Trees; }
    /// Different for each piece.
    int key() const;
    bool operator==(const Piece&) const = default;
};

/// A piece in its place.
struct Module {
    Piece piece;
    /// The cells at the piece's corners. One that stands on a vertex stands on the first, and faces the second.
    GeodesicSphere::Triangle cells{};
    /// The cells run clockwise.
    bool mirrored = false;
    int height = 0;
    /// A hash of the place, to choose among a piece's meshes.
    std::uint32_t variant = 0;

    bool operator==(const Module&) const = default;
};

/// Adds a triangle's modules. They depend on its own corners and on the corners across its edges, and nothing else.
void selectModules(const Planet& planet, const GeodesicSphere::Triangle& triangle, std::vector<Module>& modules);
/// Every piece that selection can ask for.
std::span<const Piece> allPieces();

} // namespace diorama::planet
