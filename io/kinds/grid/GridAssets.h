#pragma once

#include "io/kinds/KindAssets.h"

namespace diorama {

KindAssets gridAssets();

} // namespace diorama
