#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Result.h"
#include "engine/edit/Document.h"

namespace diorama::grid {

/// JSON, as docs/grid-maps.md describes it; empty if nothing is selected.
std::string copySelection(const Level& level, const Selection& selection);
/// The copies get new ids, and links and rules between them follow. A link to something else stays if that is in this
/// level.
Result<Selection> pasteSelection(Level& level, std::string_view text, Cell at, Assets& assets);

} // namespace diorama::grid
