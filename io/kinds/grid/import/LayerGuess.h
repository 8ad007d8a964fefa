#pragma once

#include "io/import/maps/TiledMap.h"

namespace diorama {

/// Those before `Solid` go straight into the grid map's layers of the same names, and those before `Light` hold
/// textures.
enum class LayerRole : std::uint8_t {
    Walls,
    Floor,
    Ceiling,
    FaceEast,
    FaceSouth,
    FaceWest,
    FaceNorth,
    Light,
    FloorHeight,
    CeilingHeight,
    Flags,
    Solid,
    Entities,
    Ignore
};

/// As a mapping spells them, in the order of `LayerRole`.
constexpr std::array<std::string_view, 14> layerRoleNames{
    "walls", "floor",        "ceiling",        "face_east", "face_south", "face_west", "face_north",
    "light", "floor_height", "ceiling_height", "flags",     "solid",      "entities",  "ignore"};

constexpr bool isFace(LayerRole role) {
    return role >= LayerRole::FaceEast && role <= LayerRole::FaceNorth;
}

/// Words for what moves and fights, in the name of a layer or of a tile.
constexpr std::string_view creatureWords = "enemy enemies monster mob boss guard soldier zombie demon";

/// Words that say that something cannot be walked through.
constexpr std::string_view solidWords = "wall solid collision collide collider collidable blocked obstacle";

/// For each of the map's tile layers: from its name, or failing that from how much it covers.
std::vector<LayerRole> guessLayerRoles(const TiledMap& map);
/// Whether its layers are named as Diorama's own are. Nothing is then added to it.
bool isMadeForDiorama(const TiledMap& map);
/// For each tile that a layer of solidity uses, whether it stands for a wall.
std::vector<bool> guessSolidTiles(const TiledMap& map, const TileLayer& layer, std::span<const LayerRole> roles);

} // namespace diorama
