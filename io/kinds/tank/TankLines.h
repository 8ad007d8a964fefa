#pragma once

#include "io/kinds/KindLines.h"

namespace diorama::tank {

const KindLines& tankLines();

} // namespace diorama::tank
