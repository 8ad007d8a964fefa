#pragma once

#include "io/merge/ListMatching.h"
#include "io/merge/ThreeWay.h"

namespace diorama {

/// One thing's index in each of three lists, or `noItem`.
struct ListRow {
    int base = noItem;
    int ours = noItem;
    int theirs = noItem;
};

/// A row for each thing that either side has, in the merged order. Where both add at one place, ours come first.
std::vector<ListRow> mergeOrder(ThreeWay<std::vector<ListItem>> lists, Side winner);

} // namespace diorama
