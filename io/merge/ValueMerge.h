#pragma once

#include "engine/core/Value.h"
#include "io/merge/ThreeWay.h"

namespace diorama {

/// Objects merge key by key, and lists of texts or objects item by item. Null stands for what is absent. A list of
/// numbers, or of lists, is a place or a path, and has no parts.
Value mergeValues(ThreeWay<Value> values, Side winner);
Properties mergeProperties(ThreeWay<Properties> properties, Side winner);

} // namespace diorama
