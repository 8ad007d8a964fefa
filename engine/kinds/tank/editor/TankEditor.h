#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::tank {

const KindEditor& tankEditor();

} // namespace diorama::tank
