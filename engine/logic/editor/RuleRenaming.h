#pragma once

#include "engine/logic/Program.h"

namespace diorama::logic {

/// Entities and counters are named apart.
enum class Namespace : std::uint8_t { Entities, Counters, Types, SpawnedTypes, Files };
/// By the old name in lower case, the new one.
using NewNames = std::map<std::string, std::string>;

/// A rule with other names. All else in its text stays as it was typed.
std::string renamedIn(std::string rule, const Vocabulary& vocabulary, Namespace space, const NewNames& names);
/// The same for the `rules` among some properties. Returns whether any changed.
bool renameIn(Properties& owner, const Vocabulary& vocabulary, Namespace space, const NewNames& names);
/// The same for all the rules that lie in a level.
void renameIn(Level& level, const Vocabulary& vocabulary, Namespace space, const NewNames& names);

/// Makes entities that are about to be pasted into a level work among themselves, and not on the originals. A name that
/// they both bear and use, and a counter that they both change and read, gets a number if the level has it already.
/// Those that the level's own or the game's rules use, and declared counters, are shared on purpose and stay.
void keepWiringInside(std::span<Entity> pasted, const Program& level);

} // namespace diorama::logic
