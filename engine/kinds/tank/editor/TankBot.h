#pragma once

#include "engine/play/Game.h"

namespace diorama::tank {

std::unique_ptr<Bot> createTankBot();

} // namespace diorama::tank
