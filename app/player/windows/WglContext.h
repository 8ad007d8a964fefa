#pragma once

#include "engine/core/Result.h"

#include <windows.h>

namespace diorama {

/// Makes an OpenGL 3.3 context current on a window's surface, and loads its entry points.
Result<> startGl(HDC surface);

} // namespace diorama
