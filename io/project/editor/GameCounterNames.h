#pragma once

#include "engine/core/Assets.h"
#include "engine/logic/editor/RuleRenaming.h"

/// The counters that a game names outside its rules: in the conditions and story pages of game.json, in its status
/// bars, and in the placeholders of its translations.
namespace diorama {

/// What the file at `path` holds, with counters renamed. One that is not of those sorts stays as it is.
Properties withCountersRenamed(std::string_view path, Properties file, const logic::NewNames& names);

/// Those of the project's files but game.json that may name any.
std::vector<std::string> filesThatShowCounters(Assets& assets);

/// Whether renaming a counter, given in lower case, would change any of these files.
bool isNamedOutsideRules(const std::string& counter, Assets& assets);

} // namespace diorama
