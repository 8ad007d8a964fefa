#pragma once

#include "io/kinds/KindAssets.h"

namespace diorama {

KindAssets tankAssets();

} // namespace diorama
