#pragma once

#include "engine/edit/Document.h"
#include "engine/world/Schema.h"

namespace diorama {

/// The keys of layers that edits must leave alone; "entities" locks those.
using Locks = std::set<std::string, std::less<>>;

inline bool isLocked(const LayerSpec& layer, const Locks& locked) {
    return locked.contains(layer.partOf.empty() ? layer.key : layer.partOf);
}

/// Resets the cells in each layer that is not locked.
void clearCells(Level& level, const Region& cells, const Schema& schema, const Locks& locked);

/// Takes back what an edit that knows nothing of locks did to locked things, and what it selected of them.
/// A change of the level's size stands whole.
void keepLocked(Level& level, Selection& selection, const Level& before, const Schema& schema, const Locks& locked);

} // namespace diorama
