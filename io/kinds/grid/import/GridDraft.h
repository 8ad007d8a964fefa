#pragma once

#include "io/kinds/grid/import/MapMeaning.h"
#include "io/kinds/grid/import/TileTextures.h"

namespace diorama {

/// A grid map on its way from a Tiled map. Until `nameTextures`, its layers of textures hold the numbers of `textures`.
struct GridDraft {
    const TiledMap& map;
    const MapMeaning& meaning;
    const Schema& schema;
    TileTextures& textures;
    std::vector<Message>& warnings;
    Level level;
};

/// The three steps, in order.
Result<> paintCells(GridDraft& draft, Progress& progress);
Result<> placeEntities(GridDraft& draft);
void nameTextures(GridDraft& draft);

} // namespace diorama
