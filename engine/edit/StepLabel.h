#pragma once

#include "engine/edit/Document.h"
#include "engine/world/Schema.h"

namespace diorama {

/// What a step of the history did, and to what, as in "Place: Scarab at 5, 7". It is read from what differs between the
/// two levels, so no tool or command has to say it.
Message describeStep(const Document::Step& before, const Document::Step& step, const Schema& schema);

} // namespace diorama
