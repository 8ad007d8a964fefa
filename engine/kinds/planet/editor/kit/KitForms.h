#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::planet {

/// The forms that add terrains and patterns to a planet's kit, and give it a kit of its own if it has none.
std::vector<FileCommand> kitForms();

} // namespace diorama::planet
