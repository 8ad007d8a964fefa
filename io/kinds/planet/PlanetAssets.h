#pragma once

#include "io/kinds/KindAssets.h"

namespace diorama {

constexpr const char* kitEnding = ".kit.json";

KindAssets planetAssets();

} // namespace diorama
