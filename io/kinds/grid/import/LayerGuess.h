#pragma once

#include "io/import/maps/TiledMap.h"

namespace diorama {

/// The first five go straight into the grid map's layers of the same names.
enum class LayerRole : std::uint8_t { Walls, Floor, Ceiling, Light, Flags, Solid, Entities, Ignore };

/// As a mapping spells them, in the order of `LayerRole`.
constexpr std::array<std::string_view, 8> layerRoleNames{"walls", "floor", "ceiling",  "light",
                                                         "flags", "solid", "entities", "ignore"};

/// Words that say that something cannot be walked through.
constexpr std::string_view solidWords = "wall solid collision collide collider collidable blocked obstacle";

/// For each of the map's tile layers: from its name, or failing that from how much it covers.
std::vector<LayerRole> guessLayerRoles(const TiledMap& map);
/// Whether its layers are named as Diorama's own are. Nothing is then added to it.
bool isMadeForDiorama(const TiledMap& map);
/// For each tile that a layer of solidity uses, whether it stands for a wall.
std::vector<bool> guessSolidTiles(const TiledMap& map, const TileLayer& layer, std::span<const LayerRole> roles);

} // namespace diorama
