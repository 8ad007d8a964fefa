#pragma once

#include "engine/play/GameView.h"

namespace diorama::tank {

std::unique_ptr<GameView> createTankGameView(Assets& assets);

} // namespace diorama::tank
