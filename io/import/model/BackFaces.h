#pragma once

#include "engine/make/Model.h"

namespace diorama {

/// Tank levels and planets draw only the front of a face. This gives the two-sided sheets of a piece, such as leaves
/// and flags, a back of their own. What is closed, or nearly, needs none.
void addBackFaces(FinishedMesh& piece);

} // namespace diorama
