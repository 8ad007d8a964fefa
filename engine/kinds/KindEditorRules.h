#pragma once

#include "engine/kinds/Kind.h"
#include "engine/logic/editor/Glossary.h"
#include "engine/world/Problem.h"
#include <set>

/// Rules as the editor and the commands see them across kinds, and across a project.
namespace diorama {

/// The events and actions of all kinds, which a rule of the game may use.
const logic::Vocabulary& vocabularyOfAllKinds();

/// The paths of the definitions of all kinds.
std::vector<std::string> definitionFiles(Assets& assets);

/// The project's sounds and levels, and the counters of game.json and of the definitions that have `roles`.
logic::Glossary glossaryOf(Assets& assets, std::span<const EntityType> roles);

/// See `logic::checkRules`. `schema` has the project's types.
std::vector<Problem> checkLevelRules(const Level& level, const Schema& schema, std::span<const EntityType> roles,
                                     Assets& assets);

/// Those that the level's kind gives it, whatever game.json says.
std::set<std::string> builtInCounters(const Level& level, Assets& assets);

} // namespace diorama
