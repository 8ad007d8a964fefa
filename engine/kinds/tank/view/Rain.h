#pragma once

#include "engine/kinds/tank/game/Mission.h"
#include "engine/kinds/tank/view/Scene.h"
#include "engine/render/Sketch.h"

namespace diorama::tank {

/// Puddles, and the rings that drops make. They follow from the place and the time alone.
void addWetGround(Scene& scene);
/// Falling drops, over the finished picture.
void sketchRain(Sketch& sketch, const Scene& scene, Weather weather);
/// How bright lightning is, `age` seconds after it struck.
float lightningFlash(double age);
/// The bolt that struck at `time`, for as long as the scene has a flash.
void sketchBolt(Sketch& sketch, const Scene& scene, double time);

} // namespace diorama::tank
