#pragma once

#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/kinds/planet/assembly/Relief.h"
#include "engine/kinds/planet/assembly/Tiling.h"

#include <glm/gtc/type_precision.hpp>

namespace diorama::planet {

/// What is shaded alike. Props are trees and towns.
/// The sea is the land below the waterline, which the shader lifts to the surface.
/// Far is the stand-in for all the others at a distance, and its skirt closes the gap to a detailed neighbour.
enum class Part : std::uint8_t { Props, Ice, Land, Sea, Far, Skirt };
constexpr std::size_t partCount = 6;

/// Pieces mark their windows, which glow at night, with this colour.
constexpr Colour windowColour = Colour::rgb(0xFFFF00);

struct PatchVertex {
    glm::vec3 position{};
    /// How far it rose in the last edit, in steps.
    float lift = 0;
    glm::i8vec4 normal{};
    /// The alpha is how open it lies to the sky.
    Colour colour;
    /// How near it is to forest, city, a coast and ice. On props, the first is leaves and the last a window.
    glm::u8vec4 cover{};
    /// The share of three of the patch's `cells`, and which those are.
    glm::u8vec4 weights{};
    glm::u8vec4 corners{};

    bool operator==(const PatchVertex&) const = default;
};

struct PatchMesh {
    std::vector<PatchVertex> vertices;
    std::vector<std::uint32_t> indices;

    bool operator==(const PatchMesh&) const = default;
};

/// The geometry of one tile.
struct Patch {
    std::vector<Cell> cells;
    std::vector<Module> modules;
    std::array<PatchMesh, partCount> parts;
    Bounds bounds;
    /// The largest radius in it.
    float top = 1;
    /// Whether anything has a lift.
    bool pops = false;

    const PatchMesh& part(Part which) const { return parts[static_cast<std::size_t>(which)]; }
    PatchMesh& part(Part which) { return parts[static_cast<std::size_t>(which)]; }
};

/// All that a patch is made from.
struct PatchSource {
    const Planet& planet;
    /// As it was before the last edit, for the lifts.
    const Planet& before;
    const Relief& relief;
    const Kit& kit;
};

/// Selects a tile's modules and warps their meshes into place. It reads the tile's corners and their neighbours only.
Patch assemblePatch(const PatchSource& source, const Tile& tile);
/// A triangle for each of the lattice's, for where pieces would be too small to make out.
Patch sketchPatch(const PatchSource& source, const Tile& tile);
/// Adds one module to a patch whose `cells` include the module's. For showing a family apart from the others.
void addModule(const PatchSource& source, const Module& module, Patch& patch);

} // namespace diorama::planet
