#pragma once

#include "engine/kinds/planet/assembly/Assembly.h"
#include "engine/render/Camera.h"
#include "engine/render/Sketch.h"

namespace diorama::planet {

/// The dotted way from one pin's place to the next one's. `isOpen` says that the player can take it.
void drawRoute(Sketch& sketch, const Assembly& assembly, const Camera& camera, glm::vec3 from, glm::vec3 to,
               bool isOpen, float scale);

} // namespace diorama::planet
