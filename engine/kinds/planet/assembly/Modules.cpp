#include "engine/kinds/planet/assembly/Modules.h"

#include "engine/core/Hash.h"
#include "engine/core/Random.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Fittings.h"

#include <algorithm>

namespace diorama::planet {
namespace {

using Triangle = GeodesicSphere::Triangle;
using Heights = std::array<int, 3>;

/// The height, in a layer filtered by terrain, of a corner of another terrain.
constexpr int absent = -2;

Corner cornerOf(Family family, int height, int prism) {
    const int difference = height - prism;
    if (family > Family::Glacier && std::abs(difference) > 1) {
        return Corner::None;
    }
    if (family == Family::Land && height == 0 && prism <= 1) {
        return prism == 0 ? Corner::Sea : Corner::Shore;
    }
    constexpr std::array corners{Corner::Deep, Corner::Down, Corner::Level, Corner::Up, Corner::High};
    return corners[std::clamp(difference, -2, 2) + 2];
}

std::string nameOfPiece(std::string set, const Corners& corners) {
    constexpr std::array words{"_level", "_sea", "_up", "_high", "_down", "_deep", "_shore", "_none"};
    for (const Corner corner : corners) {
        set += words[static_cast<std::size_t>(corner)];
    }
    return set;
}

/// A prism, turned and if need be mirrored until its corners are in a piece's order.
struct Prism {
    Corners corners{};
    Triangle cells{};
    int height = 0;
    bool mirrored = false;

    void order(std::size_t first) {
        if (corners[first + 1] < corners[first]) {
            std::swap(corners[first], corners[first + 1]);
            std::swap(cells[first], cells[first + 1]);
            mirrored = !mirrored;
        }
    }
};

std::vector<Prism> prismsOf(Family family, const Triangle& cells, Heights heights, int lowest) {
    std::vector<Prism> prisms;
    const auto [bottom, top] = std::minmax({heights[0], heights[1], heights[2]});
    for (int height = std::max(bottom, lowest); height <= top; ++height) {
        const bool touches = std::find(heights.begin(), heights.end(), height) != heights.end();
        if (!touches && family > Family::Glacier) {
            continue;
        }
        Prism prism{{}, cells, height};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            // With no corner at its own height, a prism holds nothing but a length of cliff.
            const Corner cliff = heights[corner] > height ? Corner::High : Corner::Deep;
            prism.corners[corner] = touches ? cornerOf(family, heights[corner], height) : cliff;
        }
        prism.order(0);
        prism.order(1);
        prism.order(0);
        prisms.push_back(prism);
    }
    return prisms;
}

/// `salt` tells the variants of one layer from those of another.
Module moduleOf(Family family, const std::string& set, const Prism& prism, const Triangle& triangle, int salt) {
    return {nameOfPiece(set, prism.corners),
            family,
            set,
            prism.cells,
            prism.height,
            static_cast<std::uint32_t>(Hasher().add(triangle[0], triangle[1], salt).value()),
            prism.mirrored};
}

/// The pattern whose pieces stand in for a terrain's own in a prism, as a quay does for a wall; or null.
const Pattern* joiningPattern(Sites& sites, const Prism& prism) {
    const auto isSea = [&](Cell cell) { return sites.planet.top(cell) == 0; };
    const Pattern* pattern = sites[prism.cells[0]].pattern;
    const bool reachesSea = std::any_of(prism.cells.begin(), prism.cells.end(), isSea);
    return pattern != nullptr && !pattern->joins.empty() && reachesSea ? pattern : nullptr;
}

void selectJoins(Sites& sites, const Triangle& triangle, std::vector<Module>& modules) {
    for (std::size_t first = 0; first < 3; ++first) {
        const TerrainType& type = sites.typeOf(triangle[first]);
        const auto isOfType = [&](Cell cell) { return sites.planet.shows(cell, type.number); };
        if (type.joins.empty() || !isOfType(triangle[first]) ||
            std::any_of(triangle.begin(), triangle.begin() + first, isOfType)) {
            continue;
        }
        const auto filtered = [&](Cell cell) { return isOfType(cell) ? sites.planet.top(cell) : absent; };
        const Heights heights{filtered(triangle[0]), filtered(triangle[1]), filtered(triangle[2])};
        // The first release's salts: 2 for cities and 3 for forests.
        const int salt = type.isTown ? 2 : 3;
        for (const Prism& prism : prismsOf(Family::Cover, triangle, heights, 1)) {
            const Pattern* pattern = joiningPattern(sites, prism);
            modules.push_back(pattern != nullptr ? moduleOf(Family::Landmark, pattern->joins, prism, triangle, salt)
                                                 : moduleOf(Family::Cover, type.joins, prism, triangle, salt));
        }
    }
}

Pose scaled(Pose pose, float size) {
    pose.along *= size;
    pose.width *= size;
    pose.tallness = size;
    return pose;
}

/// Copies of a designer's own mesh, in a loose ring.
void scatter(const TerrainType& type, const Module& middle, std::vector<Module>& modules) {
    const Pose& pose = *middle.pose;
    Random random{middle.variant};
    const float turn = random.within(0, 360);
    for (int copy = 0; copy < type.count; ++copy) {
        const float degrees = turn + 360 * static_cast<float>(copy) / static_cast<float>(type.count);
        const float reach = type.count > 1 ? random.within(0.17F, 0.33F) : 0;
        const glm::vec3 origin = glm::normalize(pose.origin + bearingAt(pose.origin, degrees) * (reach * pose.width));
        const glm::vec3 ahead = bearingAt(origin, random.within(0, 360)) * pose.width;
        modules.push_back(middle);
        modules.back().set = type.key;
        modules.back().pose = scaled(Pose::facing(origin, origin + ahead), type.size * random.within(0.75F, 1.1F));
    }
}

/// A prop takes the place of a pattern's piece, and that of the terrain's own.
void selectOnVertex(Sites& sites, const Props& props, const Triangle& cells, std::vector<Module>& modules) {
    const GeodesicSphere& sphere = sites.planet.sphere();
    const Cell cell = cells[0];
    const std::size_t before = modules.size();
    for (auto prop = props.lower_bound({cell, 0}); prop != props.end() && prop->first.first == cell; ++prop) {
        modules.push_back(moduleOfProp(sites.planet, prop->second, cells));
    }
    if (modules.size() > before) {
        return;
    }
    const Site site = sites[cell];
    const TerrainType& type = sites.typeOf(cell);
    const bool isLandmark = site.pattern != nullptr && !site.pattern->piece.empty();
    const std::string& piece = isLandmark ? site.pattern->piece : type.stands;
    if (piece.empty() || (!isLandmark && sites.planet.top(cell) == 0)) {
        return;
    }
    const auto variant = static_cast<std::uint32_t>(Hasher().add(cell).value());
    const Neighbours around = sphere.neighbours(cell);
    const Cell faced = isLandmark ? site.faced : around.cells[(variant >> 16) % around.count];
    Module module{piece, isLandmark ? Family::Landmark : Family::Cover, piece, cells, sites.planet.top(cell), variant};
    module.pose = Pose::facing(sphere.centre(cell), sphere.centre(faced));
    module.pose->lift = module.height == 0 ? 0.5F : 0;
    if (isLandmark) {
        module.set = site.pattern->key;
        module.pose = scaled(*module.pose, site.pattern->size);
    }
    if (!isLandmark && isMeshPath(type.stands)) {
        scatter(type, module, modules);
    } else {
        modules.push_back(std::move(module));
    }
}

} // namespace

Module moduleOfProp(const Planet& planet, const Entity& prop, const Triangle& cells) {
    const Properties values = withDefaults(planetSchema().entityType(propType)->properties, prop.properties);
    const glm::vec3 up = planet.sphere().centre(cells[0]);
    const auto degrees = static_cast<float>(std::fmod(values["angle"].number(), 360));
    const glm::vec3 ahead = bearingAt(up, degrees) * std::min(planet.sphere().spacing(), 0.4F);
    Module module{values["mesh"].text(), Family::Prop, "props", cells, planet.top(cells[0])};
    module.pose = scaled(Pose::facing(up, up + ahead), values["size"].real());
    module.pose->lift = module.height == 0 ? 0.5F : 0;
    return module;
}

void selectLand(const Planet& planet, const Triangle& triangle, std::vector<Module>& modules) {
    const Heights ground{planet.height(triangle[0]), planet.height(triangle[1]), planet.height(triangle[2])};
    for (const Prism& prism : prismsOf(Family::Land, triangle, ground, 0)) {
        modules.push_back(moduleOf(Family::Land, "land", prism, triangle, 0));
    }
}

void selectModules(Sites& sites, const Props& props, const Triangle& triangle, std::vector<Module>& modules) {
    const Planet& planet = sites.planet;
    const auto [a, b, c] = triangle;
    selectLand(planet, triangle, modules);
    const auto ice = [&](Cell cell) { return planet.shows(cell, Terrain::Glacier) ? planet.top(cell) : absent; };
    const int lowest = std::max(1, std::min({planet.height(a), planet.height(b), planet.height(c)}));
    for (const Prism& prism : prismsOf(Family::Glacier, triangle, {ice(a), ice(b), ice(c)}, lowest)) {
        modules.push_back(moduleOf(Family::Glacier, "glacier", prism, triangle, 1));
    }
    selectJoins(sites, triangle, modules);
    for (const Triangle& cells : {triangle, Triangle{b, c, a}, Triangle{c, a, b}}) {
        // Of the triangles around a vertex, the first carries what stands on it.
        if (planet.sphere().neighbours(cells[0]).cells[0] == cells[1]) {
            selectOnVertex(sites, props, cells, modules);
            selectCrossing(sites, cells, modules);
        }
        if (const Pattern* pattern = sites.spanning(cells)) {
            // Both halves hash alike, so that they are of one design.
            const Cell far = planet.sphere().opposite(cells[2], cells[1]);
            modules.push_back({pattern->piece, Family::Landmark, pattern->piece, cells, planet.top(cells[0]),
                               static_cast<std::uint32_t>(Hasher().add(cells[0] + far).value())});
        }
        selectFittings(sites, cells, modules);
    }
}

std::vector<Piece> prismPieces(Family family, const std::string& set) {
    constexpr std::array heights{absent, 0, 1, 2, 3, 4, 5};
    const int floor = family == Family::Land ? 0 : absent;
    std::map<int, Corners> found;
    for (const int a : heights) {
        for (const int b : heights) {
            for (const int c : heights) {
                const Heights corners{std::max(a, floor), std::max(b, floor), std::max(c, floor)};
                for (const Prism& prism : prismsOf(family, {}, corners, family == Family::Land ? 0 : 1)) {
                    const auto digit = [&](std::size_t corner) { return static_cast<int>(prism.corners[corner]); };
                    found[64 * digit(0) + 8 * digit(1) + digit(2)] = prism.corners;
                }
            }
        }
    }
    std::vector<Piece> pieces;
    pieces.reserve(found.size());
    for (const auto& entry : found) {
        pieces.push_back({nameOfPiece(set, entry.second), family, set, entry.second});
    }
    return pieces;
}

std::vector<Piece> piecesOf(const Catalogue& catalogue) {
    std::vector<Piece> pieces;
    const auto add = [&](const std::string& set, Family family, bool fillsPrisms) {
        if (set.empty() || isMeshPath(set) ||
            std::any_of(pieces.begin(), pieces.end(), [&](auto& piece) { return piece.set == set; })) {
            return;
        }
        for (const Piece& piece : fillsPrisms ? prismPieces(family, set) : std::vector<Piece>{{set, family}}) {
            pieces.push_back(piece);
        }
    };
    for (const TerrainType& type : catalogue.terrains()) {
        add(type.stands, Family::Cover, false);
    }
    for (const Pattern& pattern : catalogue.patterns()) {
        add(pattern.piece, Family::Landmark, false);
        add(pattern.turning, Family::Landmark, false);
    }
    for (const char* fitting : fittingPieces) {
        add(fitting, Family::Fitting, false);
    }
    for (const TerrainType& type : catalogue.terrains()) {
        add(type.joins, Family::Cover, true);
    }
    for (const Pattern& pattern : catalogue.patterns()) {
        add(pattern.joins, Family::Landmark, true);
    }
    add("land", Family::Land, true);
    add("glacier", Family::Glacier, true);
    return pieces;
}

} // namespace diorama::planet
