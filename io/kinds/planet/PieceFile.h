#pragma once

#include "engine/core/Mesh.h"

namespace diorama::planet {

/// A kit's piece as an OBJ file with nothing in it that a game does not use, since every export carries all of them:
/// no texture coordinates, and no normal that follows from its face.
std::string encodePiece(const Mesh& mesh);

} // namespace diorama::planet
