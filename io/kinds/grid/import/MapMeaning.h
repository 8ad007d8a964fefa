#pragma once

#include "engine/core/Assets.h"
#include "io/import/maps/TiledMapping.h"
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
    /// A start is added if there is none, and one with no angle is turned to the open.
    bool helpStart = false;

    /// What was given, with the guesses added.
    TiledMapping mapping;
    std::vector<MappingRow> rows;

    /// Fails if `given` asks for a meaning that there is not.
    static Result<MapMeaning> of(const TiledMap& map, const TiledMapping& given, const Schema& schema, Assets& assets,
                                 const TilePictures& pictures);
};

/// The bit of the flag with this key, or 0.
CellValue flagBit(const Schema& schema, std::string_view key);

} // namespace diorama
