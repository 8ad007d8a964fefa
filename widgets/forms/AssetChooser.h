#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Schema.h"

class QWidget;

namespace diorama {

/// Pops up thumbnails below `anchor`, and returns the value for `spec` that is chosen, or null.
Value chooseAsset(QWidget& anchor, const PropertySpec& spec, Assets& assets);

} // namespace diorama
