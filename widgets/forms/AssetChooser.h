#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Schema.h"

class QWidget;

namespace diorama {

/// Pops up thumbnails with a search below `anchor`, and returns the value for `spec` that is chosen, or null. The
/// designer's own files come first, and `present` is marked.
Value chooseAsset(QWidget& anchor, const PropertySpec& spec, Assets& assets, const Value& present = {});

} // namespace diorama
