#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::planet {

const KindEditor& planetEditor();

} // namespace diorama::planet
