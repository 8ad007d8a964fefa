#pragma once

#include "engine/kinds/LevelView.h"

namespace diorama::tank {

enum class EditCamera : std::uint8_t {
    /// In perspective, at the game's angle until it is orbited.
    Game,
    /// Straight down, with no perspective.
    Top,
};

std::unique_ptr<LevelView> createEditView(Assets& assets, EditCamera camera);

} // namespace diorama::tank
