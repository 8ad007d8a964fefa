#pragma once

#include "io/import/maps/SymbolGrid.h"

namespace diorama {

/// The arrays in a program's source, or in JSON, that could be maps: lists of lists, lists of strings and long flat
/// lists. Each is named after what it is assigned to. It knows no language, only brackets, strings and comments.
Result<std::vector<SymbolGrid>> gridsInSource(std::string_view text);

} // namespace diorama
