#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::planet {

/// Those that add, change and remove a pattern.
std::vector<FileCommand> patternForms();
/// The record that one of those forms would write, however unfinished it is.
Properties draftPattern(const Level& level, const Properties& values, Assets& assets);

} // namespace diorama::planet
