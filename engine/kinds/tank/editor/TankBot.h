#pragma once

#include "engine/play/Game.h"

namespace diorama::tank {

/// For the first player or the second, from 0.
std::unique_ptr<Bot> createTankBot(int player);

} // namespace diorama::tank
