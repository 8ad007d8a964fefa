#pragma once

#include "engine/core/Assets.h"
#include "engine/kinds/planet/Planet.h"

namespace diorama::planet {

/// How a terrain's ground is patterned. planet_ground.frag has these numbers too.
enum class Grain : std::uint8_t { Plain, Dunes, Fields, Marsh, Rock, Lava };
constexpr std::array<std::string_view, 6> grainNames{"plain", "dunes", "fields", "marsh", "rock", "lava"};

struct TerrainType {
    Terrain number = Terrain::Grass;
    std::string key;
    std::string name;
    /// The piece on each vertex; or the path of a mesh, of which `count` stand there, each `size` large.
    std::string stands = {};
    /// What the names of the pieces between its vertices start with.
    std::string joins = {};
    bool isTown = false;
    bool isWater = false;
    int count = 1;
    float size = 0.4F;
    /// Without these, the level's grass and rock.
    std::optional<Colour> ground = {};
    std::optional<Colour> cliffs = {};
    /// The setting with whose changes its ground shifts, or empty.
    std::string follows = {};
    Grain grain = Grain::Plain;
};

/// Whether what stands somewhere is a mesh of the project, and not a piece of a kit.
inline bool isMeshPath(std::string_view piece) {
    return piece.ends_with(".obj");
}

/// What can be said of a vertex: a bit for each terrain's number, and these.
using Traits = std::uint64_t;
namespace trait {
constexpr Traits sea = Traits{1} << 56;
constexpr Traits land = sea << 1;
constexpr Traits river = sea << 2;
constexpr Traits road = sea << 3;
/// Than the vertex whose neighbour it is.
constexpr Traits lower = sea << 4;
constexpr Traits higher = sea << 5;
} // namespace trait

/// Something that the world adds where the land is so. docs/planet-kits.md describes the fields.
struct Pattern {
    struct Need {
        Traits what = 0;
        int least = 1;
        int most = 6;
    };

    std::string key;
    std::string name;
    std::string piece;
    Traits on = 0;
    Traits across = 0;
    Traits faces = 0;
    std::vector<Need> beside = {};
    int lowest = 0;
    int highest = planet::highest;
    int chance = 100;
    float size = 1;
    std::string joins = {};
    std::string turning = {};
    bool isAlone = false;
    bool isPort = false;
    bool hasBirds = false;
};

/// The terrains and patterns of a level's kits. It needs none of their meshes.
class Catalogue {
public:
    static constexpr std::size_t mostPatterns = 100;

    /// What cannot be read is left out.
    explicit Catalogue(std::span<const Value> manifests);
    /// `draft` is a manifest that is not saved yet, and comes first.
    Catalogue(Assets& assets, std::span<const std::string> paths, const Value& draft = {});
    Catalogue(Assets& assets, const Level& level);

    /// In order of number.
    const std::vector<TerrainType>& terrains() const { return terrains_; }
    /// Grass for a number that no kit defines.
    const TerrainType& operator[](Terrain terrain) const {
        return terrains_[places_[static_cast<std::size_t>(terrain)]];
    }
    /// Null if there is none.
    const TerrainType* find(std::string_view key) const;
    /// At a vertex, the first that fits counts.
    const std::vector<Pattern>& patterns() const { return patterns_; }
    /// Of a word or a list of words. One that is not known has none.
    Traits traitsOf(const Value& words) const;

private:
    void addTerrain(const Value& given);
    void addPattern(const Value& given);

    std::vector<TerrainType> terrains_;
    std::array<std::uint8_t, 256> places_{};
    std::vector<Pattern> patterns_;
};

} // namespace diorama::planet
