#pragma once

#include "engine/core/Result.h"
#include "engine/edit/Document.h"

namespace diorama::tank {

/// The selected objects' own lines, in the file's order.
std::string copyLines(const Level& level, const Selection& selection);
/// Adds the objects among some lines, moved by whole blocks to lie around `at` unless that is `noCell`.
Result<Selection> pasteLines(Level& level, std::string_view text, Cell at);

} // namespace diorama::tank
