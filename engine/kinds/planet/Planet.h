#pragma once

#include "engine/world/GeodesicSphere.h"
#include "engine/world/Level.h"

namespace diorama::planet {

constexpr int highest = 7;
constexpr int lowestFrequency = 2;
constexpr int defaultFrequency = 16;
constexpr const char* heightLayer = "height";
constexpr const char* terrainLayer = "terrain";
constexpr const char* waysLayer = "ways";
constexpr const char* pinType = "pin";
constexpr const char* propType = "prop";

/// Level files store these numbers. Every kit has these four, and may define others.
enum class Terrain : std::uint8_t { Grass, Forest, City, Glacier };
constexpr int lastTerrain = Layer::letterSymbols;

/// The bits of the layer of ways.
enum class Way : std::uint8_t { River = 1, Road = 2 };

/// The values of each vertex of a planet's level, as a cheap snapshot.
class Planet {
public:
    explicit Planet(const Level& level)
        : sphere_(std::static_pointer_cast<const GeodesicSphere>(level.surface)), heights_(level.layer(heightLayer)),
          terrains_(level.layer(terrainLayer)), ways_(level.layer(waysLayer)) {}

    const GeodesicSphere& sphere() const { return *sphere_; }
    int height(Cell cell) const { return heights_[cell]; }
    Terrain terrain(Cell cell) const { return static_cast<Terrain>(terrains_[cell]); }
    CellValue ways(Cell cell) const { return ways_[cell]; }
    bool has(Cell cell, Way way) const { return (ways_[cell] & static_cast<int>(way)) != 0; }
    /// The height with its ice, which is one step thick. 0 is open sea.
    int top(Cell cell) const { return height(cell) + (terrain(cell) == Terrain::Glacier ? 1 : 0); }
    /// Only ice shows on the sea: a drowned forest or city waits until its land is raised again.
    bool shows(Cell cell, Terrain wanted) const {
        return terrain(cell) == wanted && (wanted == Terrain::Glacier || height(cell) > 0);
    }
    /// The cells whose values differ in a planet of the same size, in order.
    std::vector<Cell> differences(const Planet& other) const;

private:
    std::shared_ptr<const GeodesicSphere> sphere_;
    Layer heights_;
    Layer terrains_;
    Layer ways_;
};

/// The left click: puts a terrain on a vertex, one step higher than it was in `before`.
void raise(Level& level, const Planet& before, Cell cell, Terrain terrain);
/// The right click: one step lower. The sea washes off whatever stood there.
void sink(Level& level, const Planet& before, Cell cell);
void setWay(Level& level, Cell cell, Way way, bool isThere);
/// A cell, and those at most two steps from it.
std::vector<Cell> withinTwoSteps(const GeodesicSphere& sphere, Cell cell);
/// Level and of unit length, at a place on the unit sphere. Degrees count clockwise from north.
glm::vec3 bearingAt(glm::vec3 up, float degrees);
float degreesToward(glm::vec3 up, glm::vec3 goal);

} // namespace diorama::planet
