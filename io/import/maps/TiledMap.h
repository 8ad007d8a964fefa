#pragma once

#include "engine/core/Progress.h"
#include "engine/world/Layer.h"
#include "io/import/maps/Tileset.h"

namespace diorama {

struct TileLayer {
    struct Use {
        TileRef tile;
        std::size_t count = 0;
    };

    std::string name;
    /// The name, with a number after it if an earlier layer has it too.
    std::string key;
    /// Its class and the names of the groups around it.
    std::string context;
    /// A cell's value less 1 is its place here; 0 is an empty cell.
    std::vector<Use> uses;
    Layer cells;

    std::size_t filled() const;
};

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

    /// From TMX or JSON. `file` is where the bytes came from, for finding what they refer to.
    static Result<TiledMap> read(std::string bytes, const Path& file, Progress& progress);

    const Tileset::Tile& tile(TileRef use) const { return tilesets[use.tileset].tile(use.id); }
    /// As in a mapping: "dungeon:12".
    std::string keyOf(TileRef use) const { return tilesets[use.tileset].name + ":" + std::to_string(use.id); }
};

} // namespace diorama
