#pragma once

#include "engine/kinds/LevelView.h"
#include "engine/kinds/tank/view/Scene.h"
#include "engine/render/Sketch.h"

namespace diorama::tank {

/// The blocks' grid, unless it would be too fine to see, and the axes that the brush mirrors across.
void addGridLines(Scene& scene, const Brush& brush);
/// Over the finished picture: trails, the running game, footprints, the selection, and the tool's ghost.
void sketchOverlay(Sketch& sketch, const Scene& scene, const Overlay& overlay, float scale);

} // namespace diorama::tank
