#pragma once

#include "engine/kinds/Kind.h"

namespace diorama::tank {

const Kind& tankKind();

/// Why a mesh or a material that a level names cannot be drawn, if it cannot.
std::vector<Error> loadMesh(std::string_view name, Assets& assets);
std::vector<Error> loadMaterialWithTextures(std::string_view name, Assets& assets);

} // namespace diorama::tank
