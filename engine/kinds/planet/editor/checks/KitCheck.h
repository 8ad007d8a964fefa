#pragma once

#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/world/Problem.h"

namespace diorama::planet {

/// Where a mesh of land or ice would leave a crack.
struct Seam {
    enum class Face : std::uint8_t { AB, BC, CA, Top, Bottom };

    std::string file;
    Face face = Face::AB;
    /// One of the meshes that it should meet.
    std::string neighbour;
};

/// Compares the points on each face of each prism with those that most pieces have on a face of that kind.
std::vector<Seam> mismatchedSeams(const Kit& kit);
/// Warns of a kit's seams, and of pieces that its terrains and patterns name but no kit has. Files that do not load
/// are the kit's `errors`.
std::vector<Problem> checkKit(const Kit& kit);
/// Warns of terrains on a planet that its kits do not define.
std::vector<Problem> checkTerrains(const Planet& planet, const Catalogue& catalogue);

} // namespace diorama::planet
