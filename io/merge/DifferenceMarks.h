#pragma once

#include "engine/edit/Tool.h"
#include "io/merge/Difference.h"

namespace diorama {

/// Green for what is added, red for what is removed, and amber for the rest.
Colour colourOf(Difference::Change change);

/// Outlines the place of a difference, with a cross for what is removed and an arrow for what has moved.
void addMarks(const Difference& difference, const Surface& surface, Colour colour, std::vector<Segment>& marks);

/// Nothing for what has no place, such as a setting.
std::optional<glm::vec3> placeOf(const Difference& difference, const Surface& surface);

} // namespace diorama
