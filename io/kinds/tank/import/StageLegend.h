#pragma once

#include "io/import/maps/MappingDraft.h"

namespace diorama {

// A symbol of a stage means "empty", the name of a block's material such as "brick", or a point's role.

MappingDraft::Choices stageChoices();

std::vector<std::string> guessStageLegend(const SymbolGrid& grid);

/// Some games write a block as a letter and a hex digit, which says which of its quarters are filled: 1 the top left, 2
/// the top right, 4 and 8 those below. If the grid has such symbols, returns it at twice the size, with just the
/// letters.
std::optional<SymbolGrid> inQuarters(const SymbolGrid& grid);

/// Whether its symbols or its size say that it is a stage of Battle City, rather than a raycaster's map.
bool looksLikeStage(const SymbolGrid& grid);

} // namespace diorama
