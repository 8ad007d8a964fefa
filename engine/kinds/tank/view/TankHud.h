#pragma once

#include "engine/kinds/tank/game/TankGame.h"
#include "engine/kinds/tank/view/Interpolation.h"
#include "engine/play/hud/Hud.h"
#include "engine/render/Camera.h"

namespace diorama::tank {

/// A battle's status bar, the pointers to what is off the picture, and the screens at its end.
class TankHud {
public:
    explicit TankHud(Assets& assets) : hud_(assets, kindId) {}

    /// How many pixels of the frame's top and bottom the status bar covers from side to side.
    glm::vec2 margins(const TankGame& game, const Frame& frame, const DisplayOptions& options);

    void draw(Sketch& sketch, const TankGame& game, const Interpolation& interpolation, const Camera& camera,
              const Frame& frame, const DisplayOptions& options, float secondsSinceEnd);

private:
    Hud hud_;
};

/// What a status bar can show: the counters, and what docs/tank-levels.md lists.
Properties readingsOf(const TankGame& game, const DisplayOptions& options);

} // namespace diorama::tank
