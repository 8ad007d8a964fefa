#pragma once

#include "engine/core/Progress.h"
#include "io/import/maps/TileLayer.h"

namespace diorama {

/// With what it inherits from its template and its tile.
struct TiledObject {
    int id = 0;
    std::string name;
    std::string type;
    std::string layer;
    Properties properties;
    /// In cells. The size is that of the upright box around it.
    glm::dvec2 centre{};
    glm::dvec2 size{};
    double rotation = 0;
    std::optional<TileRef> tile;
    /// It is a line, an outline or a text, or it is hidden: a note for the game, and not a thing in it.
    bool isNote = false;
};

/// An orthogonal Tiled map, with its groups flattened. An infinite one is cut to the cells in use.
struct TiledMap {
    int width = 0;
    int height = 0;
    /// The cell that Tiled calls (0, 0). It may lie outside.
    glm::ivec2 origin{};
    Properties properties;
    /// The first stands for tiles that belong to none.
    std::vector<Tileset> tilesets;
    std::vector<TileLayer> layers;
    std::vector<TiledObject> objects;
    std::vector<Message> warnings;
    /// Only where its file has several maps.
    std::string name;

    /// From TMX or JSON. `file` is where the bytes came from, for finding what they refer to.
    static Result<TiledMap> read(std::string bytes, const Path& file, Progress& progress);

    const Tileset::Tile& tile(TileRef use) const { return tilesets[use.tileset].tile(use.id); }
    /// As in a mapping: "dungeon:12".
    std::string keyOf(TileRef use) const { return tilesets[use.tileset].name + ":" + std::to_string(use.id); }
};

} // namespace diorama
