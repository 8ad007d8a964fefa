#pragma once

#include "io/import/ImportPlan.h"
#include "io/import/maps/TilePictures.h"

#include <set>

namespace diorama {

/// The textures that a map's tiles become. Each has a number from 1, and gets a file only if its path is asked for.
class TileTextures {
public:
    /// Is never the number of a texture.
    static constexpr CellValue unnumbered = 0xFFFF;

    TileTextures(const TiledMap& map, const TilePictures& pictures, ImportPlan& plan)
        : map_(map), pictures_(pictures), plan_(plan) {}

    CellValue of(TileRef tile);
    /// Nothing, in place of a placeholder.
    std::optional<CellValue> ofPresent(TileRef tile) {
        return pictures_.find(tile) ? std::optional(of(tile)) : std::nullopt;
    }
    /// What is seen where `upper` is drawn over `lower`, which may be 0.
    CellValue over(CellValue upper, CellValue lower);
    /// One of the project's whose name has one of the space-separated `hints`, or else a placeholder.
    CellValue fromProject(std::string_view hints);
    /// From 0 to 1.
    float brightnessOf(TileRef tile);

    const std::string& pathOf(CellValue number);
    /// The pictures of those that have a path, by path.
    std::map<std::string, Image, std::less<>> used() const;

private:
    struct Texture {
        std::string stem;
        Image picture;
        bool seeThrough = false;
        std::string path = {};
    };

    CellValue add(std::string stem, Image picture);

    const TiledMap& map_;
    const TilePictures& pictures_;
    ImportPlan& plan_;
    std::vector<Texture> textures_;
    std::map<TileRef, CellValue> ofTiles_;
    std::map<std::pair<CellValue, CellValue>, CellValue> ofPairs_;
    std::set<std::string> reported_;
};

} // namespace diorama
