#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::tank {

/// A level's waves, as a row of cards.
Strip waveStrip(const Level& level, Assets& assets);

} // namespace diorama::tank
