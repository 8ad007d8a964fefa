#pragma once

#include "engine/world/GeodesicSphere.h"
#include "engine/world/Level.h"

namespace diorama::planet {

constexpr int highest = 7;
constexpr int lowestFrequency = 2;
constexpr int defaultFrequency = 16;
constexpr const char* heightLayer = "height";
constexpr const char* terrainLayer = "terrain";
constexpr const char* pinType = "pin";

/// Level files store these numbers.
enum class Terrain : std::uint8_t { Grass, Forest, City, Glacier };
constexpr int terrainCount = 4;

/// The two values of each vertex of a planet's level, as a cheap snapshot.
class Planet {
public:
    explicit Planet(const Level& level)
        : sphere_(std::static_pointer_cast<const GeodesicSphere>(level.surface)), heights_(level.layer(heightLayer)),
          terrains_(level.layer(terrainLayer)) {}

    const GeodesicSphere& sphere() const { return *sphere_; }
    int height(Cell cell) const { return heights_[cell]; }
    Terrain terrain(Cell cell) const { return static_cast<Terrain>(terrains_[cell]); }
    /// The height with its ice, which is one step thick. 0 is open sea.
    int top(Cell cell) const { return height(cell) + (terrain(cell) == Terrain::Glacier ? 1 : 0); }
    /// Only ice shows on the sea: a drowned forest or city waits until its land is raised again.
    bool shows(Cell cell, Terrain wanted) const {
        return terrain(cell) == wanted && (wanted == Terrain::Glacier || height(cell) > 0);
    }
    /// The cells whose height or terrain differs in a planet of the same size, in order.
    std::vector<Cell> differences(const Planet& other) const;

private:
    std::shared_ptr<const GeodesicSphere> sphere_;
    Layer heights_;
    Layer terrains_;
};

/// The left click: puts a terrain on a vertex, one step higher than it was in `before`.
void raise(Level& level, const Planet& before, Cell cell, Terrain terrain);
/// The right click: one step lower. The sea washes off whatever stood there.
void sink(Level& level, const Planet& before, Cell cell);

} // namespace diorama::planet
