#pragma once

#include "engine/core/Colour.h"
#include "engine/core/Value.h"
#include "io/files/Files.h"

#include <glm/vec2.hpp>

#include <map>

namespace diorama {

/// One use of a tile.
struct TileRef {
    static constexpr std::uint8_t flipAcross = 4;
    static constexpr std::uint8_t flipDown = 2;
    static constexpr std::uint8_t flipDiagonal = 1; ///< Comes before the other two.

    std::size_t tileset = 0;
    std::uint32_t id = 0;
    std::uint8_t flips = 0;

    /// Where the flips turn the tile's right side, in degrees clockwise.
    int angle() const;
    auto operator<=>(const TileRef&) const = default;
};

struct Tileset {
    struct Sheet {
        Path file;
        std::optional<Colour> transparent;
    };

    struct Tile {
        std::string type;
        Properties properties;
        /// In a collection of images: the tile's own, and its part of it, which is all if the size is zero.
        Sheet sheet;
        glm::ivec2 corner{};
        glm::ivec2 size{};
        /// For one that is a plain colour, and has no image.
        std::optional<Colour> colour = {};
        bool isAnimated = false;
    };

    /// Differs from that of every other tileset of the map.
    std::string name;
    Sheet sheet;
    glm::ivec2 tileSize{};
    int margin = 0;
    int spacing = 0;
    /// The point of a tile object that its position gives, from (0, 0) at the top left to (1, 1).
    glm::dvec2 anchor{0, 1};
    std::map<std::uint32_t, Tile> tiles;

    /// `file` is where `source` came from.
    static Tileset from(const Value& source, const Path& file);
    /// An empty one if the tileset says nothing of it.
    const Tile& tile(std::uint32_t id) const;
};

/// The custom properties of anything in a Tiled file. A reference to an object becomes its id, as a link spells it.
Properties customProperties(const Value& owner);
/// Tiled has called this "type", then "class", then "type" again.
std::string classOf(const Value& owner);

} // namespace diorama
