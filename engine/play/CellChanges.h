#pragma once

#include "engine/core/Result.h"
#include "engine/world/Level.h"
#include "engine/world/Schema.h"

/// What a player has changed of a level's cells, as a saved game holds it.
namespace diorama {

/// Where a saved game has these changes, if its game lets the player make any.
constexpr std::string_view cellChangesKey = "cells";

/// The levels have the same surface.
Value cellChanges(const Level& designed, const Level& played);
bool hasCellChanges(const Value& changes);
/// The level with the changes made again. A cell that the designer has changed since stays as the designer has it.
/// Fails if the level has another size now.
Result<Level> withCellChanges(Level designed, const Value& changes, const Schema& schema);

} // namespace diorama
