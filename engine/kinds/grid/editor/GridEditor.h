#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::grid {

const KindEditor& gridEditor();

} // namespace diorama::grid
