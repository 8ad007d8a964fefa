#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::planet {

/// The forms that write a planet's terrains and patterns to its kit, and give it a kit of its own if it has none.
std::vector<FileCommand> kitForms();
/// See `KindEditor::drafted`.
Level draftedPlanet(std::string_view command, Level level, const Brush& brush, const Properties& values, Cell around,
                    Assets& assets);

} // namespace diorama::planet
