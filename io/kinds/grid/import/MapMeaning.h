#pragma once

#include "engine/core/Assets.h"
#include "io/import/maps/MappingDraft.h"
#include "io/kinds/grid/import/LayerGuess.h"

namespace diorama {

class TilePictures;

/// A tile or an object means one of these, a flag of the grid map, or an entity type.
namespace meaning {
/// A tile does what its layer's role says.
constexpr std::string_view keep = "keep";
constexpr std::string_view ignore = "ignore";
constexpr std::string_view wall = "wall";
constexpr std::string_view marker = "marker";
constexpr std::string_view start = "player_start";
} // namespace meaning

/// What everything in one Tiled map is taken to be: as a mapping says, and otherwise as guessed.
struct MapMeaning {
    /// These three follow the order of the map's layers, their uses, and its objects.
    std::vector<LayerRole> roles;
    std::vector<std::vector<std::string>> tiles;
    std::vector<std::string> objects;
    /// Walls stand where the floor ends.
    bool enclose = false;
    /// Fails if the mapping asks for a meaning that there is not.
    static Result<MapMeaning> of(const TiledMap& map, MappingDraft& mapping, const Schema& schema, Assets& assets,
                                 const TilePictures& pictures);
};

/// What a tile, an object or a symbol can be besides a part of the building.
std::vector<Choice> entityAndFlagChoices(const Schema& schema);

/// The bit of the flag with this key, or 0.
CellValue flagBit(const Schema& schema, std::string_view key);

} // namespace diorama
