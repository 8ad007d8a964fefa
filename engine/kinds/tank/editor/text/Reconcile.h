#pragma once

#include "engine/kinds/tank/text/MapFormat.h"

namespace diorama::tank {

/// If the lines changed, derives what follows from the changed ones. If not, writes what changed of the entities and
/// the settings into their lines.
void reconcileMap(const Level& before, Level& after);

/// The section that is open at a line of a consistent level. Among objects, the line above already tells.
Section sectionAt(const Level& level, std::size_t line);

/// `lines` have no ends yet, and get those of their neighbours. A file that ends without one goes on doing so.
void insertLines(Level& level, std::size_t at, std::vector<TextLine> lines);
/// Adds a line for each of `entities`, after the last of its class. One with no id gets a new one. `texts`, if given,
/// has the text of each without a line end; otherwise the lines follow the file's habits.
/// It leaves the entities alone, and returns the ids.
std::vector<EntityId> addObjectLines(Level& level, std::span<const Entity> entities,
                                     std::span<const std::string> texts = {});

} // namespace diorama::tank
