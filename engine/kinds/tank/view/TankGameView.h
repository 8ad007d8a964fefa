#pragma once

#include "engine/kinds/tank/view/SceneRenderer.h"
#include "engine/play/GameView.h"

namespace diorama::tank {

std::unique_ptr<GameView> createTankGameView(std::shared_ptr<SceneRenderer::Shared> shared);

} // namespace diorama::tank
