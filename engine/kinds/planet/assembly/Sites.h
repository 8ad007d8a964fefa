#pragma once

#include "engine/kinds/planet/assembly/Catalogue.h"

namespace diorama::planet {

/// What follows at a vertex from those within two steps of it.
struct Site {
    /// Null if none fits.
    const Pattern* pattern = nullptr;
    /// The neighbour that the pattern's piece turns to.
    Cell faced = noCell;
    /// A bit for each neighbour, in order, to which a river or a road runs.
    std::uint8_t rivers = 0;
    std::uint8_t roads = 0;
    /// The height of a road here, which over the sea is that of its bridge.
    int deck = 0;

    bool operator==(const Site&) const = default;
};

/// Finds the patterns of a planet, and joins up its rivers and roads. It uses whole numbers only, as the toy counts
/// what it finds.
class Sites {
public:
    /// Both outlive it.
    Sites(const Planet& land, const Catalogue& known) : planet(land), catalogue(known) { cachedCells_.fill(noCell); }

    Site operator[](Cell cell);
    /// Whether a river or a road runs along an edge.
    bool links(Way way, Cell from, Cell to);
    /// The pattern that reaches from a triangle's first corner over its far side, or null.
    const Pattern* spanning(const GeodesicSphere::Triangle& cells) const;
    /// All that are at a cell, or span from it.
    std::vector<const Pattern*> patternsAt(Cell cell);

    /// Grass on the open sea.
    const TerrainType& typeOf(Cell cell) const {
        return catalogue[planet.top(cell) > 0 ? planet.terrain(cell) : Terrain::Grass];
    }
    /// The sea or a lake.
    bool isWater(Cell cell) const { return planet.top(cell) == 0 || typeOf(cell).isWater; }
    /// Whether a way shows there. Ice covers both, water has no river, and a town has its own streets.
    bool carries(Cell cell, Way way) const;

    const Planet& planet;
    const Catalogue& catalogue;

private:
    Site find(Cell cell) const;
    Traits traitsOf(Cell cell) const;
    Traits traitsBeside(Cell cell, Cell neighbour) const;
    bool fits(const Pattern& pattern, Cell cell) const;
    bool isRiverEnd(Cell cell) const;
    /// Negative if a way cannot run there, and 0 if the two are one water or one town.
    int costOf(Way way, Cell a, Cell b) const;
    std::uint8_t linksOf(Way way, Cell cell) const;

    static constexpr std::size_t cacheSize = 61;
    std::array<Cell, cacheSize> cachedCells_{};
    std::array<Site, cacheSize> cachedSites_{};
};

} // namespace diorama::planet
