#pragma once

#include <functional>

class QMenu;

namespace diorama {

class ThumbnailGrid;

/// Makes a picker of an empty menu: `grid` under a search field, on the row `present`. A click or Enter closes it, and
/// calls `choose` with the row.
void fillSearchPopup(QMenu& popup, ThumbnailGrid* grid, int present, const std::function<void(int)>& choose);

} // namespace diorama
