#pragma once

#include "io/import/maps/MapSource.h"
#include "io/import/maps/MappingDraft.h"

namespace diorama {

/// A grid map on its way from a source of either sort.
struct MadeMap {
    Level level;
    /// By their paths: the pictures that the import brings, which are not in the project yet.
    std::map<std::string, Image, std::less<>> textures;
};

/// Where a map's entity types come from: the project, and the stock library too if the project has no enemy yet.
Assets& typesFor(const ImportPlan& plan);

/// Each symbol is what the legend says. Walls that it gives no texture each get another of the project's, or of the
/// stock ones if the project has none.
Result<MadeMap> levelOfSymbols(const SymbolGrid& grid, const MapSource& source, const Schema& schema,
                               MappingDraft& mapping, ImportPlan& plan);

} // namespace diorama
