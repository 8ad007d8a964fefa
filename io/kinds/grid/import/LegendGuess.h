#pragma once

#include "io/import/maps/SymbolGrid.h"
#include "io/kinds/grid/import/EntityGuesser.h"

namespace diorama {

/// What each symbol of a raycaster's map most likely is: "floor", "wall", "outside" or an entity type, but never an
/// enemy, which only a whole word could say. `header` is what else its file holds.
std::vector<std::string> guessGridLegend(const SymbolGrid& grid, const Properties& header,
                                         const EntityGuesser& guesser);

} // namespace diorama
