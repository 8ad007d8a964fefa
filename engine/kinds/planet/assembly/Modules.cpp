#include "engine/kinds/planet/assembly/Modules.h"

#include "engine/core/Hash.h"

#include <algorithm>

namespace diorama::planet {
namespace {

using Triangle = GeodesicSphere::Triangle;
using Heights = std::array<int, 3>;

/// The height, in a layer filtered by terrain, of a corner of another terrain.
constexpr int absent = -2;

Corner cornerOf(Family family, int height, int prism) {
    const int difference = height - prism;
    if (family >= Family::City && std::abs(difference) > 1) {
        return Corner::None;
    }
    if (family == Family::Land && height == 0 && prism <= 1) {
        return prism == 0 ? Corner::Sea : Corner::Shore;
    }
    constexpr std::array corners{Corner::Deep, Corner::Down, Corner::Level, Corner::Up, Corner::High};
    return corners[std::clamp(difference, -2, 2) + 2];
}

/// Turns, and if need be mirrors, a module until its corners are in a piece's order.
void canonicalise(Module& module) {
    auto& corners = module.piece.corners;
    const auto order = [&](std::size_t first) {
        if (corners[first + 1] < corners[first]) {
            std::swap(corners[first], corners[first + 1]);
            std::swap(module.cells[first], module.cells[first + 1]);
            module.mirrored = !module.mirrored;
        }
    };
    order(0);
    order(1);
    order(0);
}

void selectPrisms(Family family, const Triangle& cells, Heights heights, int lowest, std::vector<Module>& modules) {
    const auto [bottom, top] = std::minmax({heights[0], heights[1], heights[2]});
    for (int prism = std::max(bottom, lowest); prism <= top; ++prism) {
        const bool touches = std::find(heights.begin(), heights.end(), prism) != heights.end();
        Module module{{family}, cells, false, prism};
        if (!touches && !module.piece.isSurface()) {
            continue;
        }
        for (std::size_t corner = 0; corner < 3; ++corner) {
            // With no corner at its own height, a prism holds nothing but a length of cliff.
            const Corner cliff = heights[corner] > prism ? Corner::High : Corner::Deep;
            module.piece.corners[corner] = touches ? cornerOf(family, heights[corner], prism) : cliff;
        }
        module.variant = static_cast<std::uint32_t>(Hasher().add(cells[0], cells[1], family).value());
        canonicalise(module);
        modules.push_back(module);
    }
}

/// What belongs to the triangle's first corner.
void selectAtCorner(const Planet& planet, const Triangle& cells, std::vector<Module>& modules) {
    const auto [cell, next, last] = cells;
    const bool city = planet.shows(cell, Terrain::City);
    const int height = planet.height(cell);
    // Of the triangles around a vertex, the first carries what stands on it.
    if ((city || planet.shows(cell, Terrain::Forest)) && planet.sphere().neighbours(cell).cells[0] == next) {
        const auto variant = static_cast<std::uint32_t>(Hasher().add(cell).value());
        modules.push_back({{city ? Family::Buildings : Family::Trees}, cells, false, height, variant});
    }
    if (city && std::max(planet.top(next), planet.top(last)) < height) {
        const Cell far = planet.sphere().opposite(last, next);
        if (planet.shows(far, Terrain::City) && planet.height(far) == height) {
            // Both halves hash alike, so that they are of one design.
            const auto variant = static_cast<std::uint32_t>(Hasher().add(cell + far).value());
            modules.push_back({{Family::Bridge}, cells, false, height, variant});
        }
    }
}

std::vector<Piece> enumeratePieces() {
    std::vector<Module> modules;
    constexpr std::array heights{absent, 0, 1, 2, 3, 4, 5};
    for (const int a : heights) {
        for (const int b : heights) {
            for (const int c : heights) {
                selectPrisms(Family::Land, {}, {std::max(a, 0), std::max(b, 0), std::max(c, 0)}, 0, modules);
                for (const Family family : {Family::Glacier, Family::City, Family::Forest}) {
                    selectPrisms(family, {}, {a, b, c}, 1, modules);
                }
            }
        }
    }
    std::vector<Piece> pieces{{Family::Buildings}, {Family::Trees}, {Family::Bridge}};
    for (const Module& module : modules) {
        const auto place = std::partition_point(pieces.begin(), pieces.end(),
                                                [&](const Piece& piece) { return piece.key() < module.piece.key(); });
        if (place == pieces.end() || *place != module.piece) {
            pieces.insert(place, module.piece);
        }
    }
    return pieces;
}

} // namespace

std::string_view nameOf(Family family) {
    constexpr std::array<std::string_view, familyCount> names{"land",      "glacier", "city",  "forest",
                                                              "buildings", "trees",   "bridge"};
    return names[static_cast<std::size_t>(family)];
}

int sideOf(Corner corner) {
    if (corner <= Corner::Sea) {
        return 0;
    }
    return corner <= Corner::High ? 1 : -1;
}

std::string Piece::name() const {
    constexpr std::array words{"_level", "_sea", "_up", "_high", "_down", "_deep", "_shore", "_none"};
    std::string name(nameOf(family));
    if (family <= Family::Forest) {
        for (const Corner corner : corners) {
            name += words[static_cast<std::size_t>(corner)];
        }
    }
    return name;
}

int Piece::key() const {
    int key = static_cast<int>(family);
    for (const Corner corner : corners) {
        key = key * 8 + static_cast<int>(corner);
    }
    return key;
}

void selectModules(const Planet& planet, const Triangle& triangle, std::vector<Module>& modules) {
    const auto [a, b, c] = triangle;
    const Heights ground{planet.height(a), planet.height(b), planet.height(c)};
    selectPrisms(Family::Land, triangle, ground, 0, modules);
    const int lowest = std::max(1, *std::min_element(ground.begin(), ground.end()));
    const auto selectLayer = [&](Family family, Terrain terrain) {
        const auto filtered = [&](Cell cell) { return planet.shows(cell, terrain) ? planet.top(cell) : absent; };
        selectPrisms(family, triangle, {filtered(triangle[0]), filtered(triangle[1]), filtered(triangle[2])}, lowest,
                     modules);
    };
    selectLayer(Family::Glacier, Terrain::Glacier);
    selectLayer(Family::City, Terrain::City);
    selectLayer(Family::Forest, Terrain::Forest);
    for (const Triangle& turned : {triangle, Triangle{b, c, a}, Triangle{c, a, b}}) {
        selectAtCorner(planet, turned, modules);
    }
}

std::span<const Piece> allPieces() {
    static const std::vector<Piece> pieces = enumeratePieces();
    return pieces;
}

} // namespace diorama::planet
