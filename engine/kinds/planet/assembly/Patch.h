#pragma once

#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/kinds/planet/assembly/Relief.h"
#include "engine/kinds/planet/assembly/Tiling.h"

#include <glm/gtc/type_precision.hpp>

namespace diorama::planet {

/// What is shaded alike. Props are trees, towns and all else that stands on the land.
/// The sea is the land below the waterline, which the shader lifts to the surface.
/// Far is the stand-in for all the others at a distance, and its skirt closes the gap to a detailed neighbour.
enum class Part : std::uint8_t { Props, Ice, Land, Sea, Far, Skirt, Decals };
constexpr std::size_t partCount = 7;

/// A decal's `cover` holds its distances to water and to a road: this much at their edges, and less by 1 for each
/// `decalRange` cells further out. planet_ground.frag has both too.
constexpr float decalEdge = 0.4F;
constexpr float decalRange = 0.5F;

struct PatchVertex {
    glm::vec3 position{};
    /// How far it rose in the last edit, in steps.
    float lift = 0;
    /// W is its `Material`.
    glm::i8vec4 normal{};
    /// The alpha is how open it lies to the sky.
    Colour colour;
    /// How near it is to forest, a town, a coast and ice. Dry land has its heat in place of the last. A prop has
    /// whether it lies level, how near it is to a town, and two measures along its surface, for tiles and stones.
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

/// Where something moves.
struct Emitter {
    enum class Type : std::uint8_t { Smoke, Birds, Port, Turning };

    Type type = Type::Smoke;
    Cell cell = noCell;
    /// From a piece's space to the planet's. For smoke, its scale is that of a puff.
    glm::mat4 placing{1};
    /// What turns.
    const Shape* shape = nullptr;
};

/// The geometry of one tile.
struct Patch {
    std::vector<Cell> cells;
    std::vector<Module> modules;
    /// After each module, how many indices each of the first four parts had.
    std::vector<std::array<std::uint32_t, 4>> ends;
    std::array<PatchMesh, partCount> parts;
    std::vector<Emitter> emitters;
    Bounds bounds;
    /// The largest radius in it.
    float top = 1;
    /// Whether anything has a lift.
    bool pops = false;
    /// Whether a terrain of it has colours of its own.
    bool isPainted = false;

    const PatchMesh& part(Part which) const { return parts[static_cast<std::size_t>(which)]; }
    PatchMesh& part(Part which) { return parts[static_cast<std::size_t>(which)]; }
    /// The first of a module's indices in a part, and the one after its last.
    std::pair<std::size_t, std::size_t> rangeOf(std::size_t module, Part which) const {
        const auto index = static_cast<std::size_t>(which);
        return {module > 0 ? ends[module - 1][index] : 0, ends[module][index]};
    }
    std::size_t pointCount() const;
    void add(Part which, const PatchVertex& vertex);
    /// Sets `cells` and `isPainted`.
    void cover(const Sites& sites, std::vector<Cell> corners);
};

/// All that a patch is made from.
struct PatchSource {
    const Planet& planet;
    /// As it was before the last edit, for the lifts.
    const Planet& before;
    const Relief& relief;
    const Kit& kit;
    const Props& props;
};

} // namespace diorama::planet
