#pragma once

#include "io/merge/ListMatching.h"
#include "io/merge/ThreeWay.h"

namespace diorama {

/// One thing's index in each of three lists, or `noItem`.
struct ListRow {
    int base = noItem;
    int ours = noItem;
    int theirs = noItem;
    /// The winner's is taken whole, changed or not. This is so if one side has changed a step of which it is only
    /// guessed what the other has made.
    bool isContested = false;
};

/// A row for each thing that either side has, in the merged order. Where both add at one place, ours come first.
std::vector<ListRow> mergeOrder(ThreeWay<std::vector<ListItem>> lists, Side winner);

} // namespace diorama
