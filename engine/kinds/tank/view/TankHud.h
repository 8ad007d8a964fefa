#pragma once

#include "engine/kinds/tank/view/Interpolation.h"
#include "engine/render/Camera.h"
#include "engine/render/Sketch.h"

namespace diorama::tank {

/// The status bar, pointers to what is off the picture, the mission at the start, and the tally at the end.
/// `secondsSinceEnd` fades the tally in.
void sketchHud(Sketch& sketch, const Battle& battle, const Interpolation& interpolation, const Camera& camera,
               const Message::Translator& translator, float secondsSinceEnd);

} // namespace diorama::tank
