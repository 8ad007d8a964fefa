#pragma once

#include "engine/world/Level.h"
#include "io/kinds/KindLines.h"
#include "io/merge/ListMatching.h"
#include "io/merge/ThreeWay.h"

namespace diorama {

/// A level that is text, line by line and within a line field by field. Comments and spelling stay.
Level mergeLines(ThreeWay<Level> levels, Side winner);

/// The lines of a level that is text, without their ends.
std::vector<ListItem> lineItems(const Level& level, const std::vector<LineFacts>& facts);

} // namespace diorama
