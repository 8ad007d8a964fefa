#pragma once

#include "engine/core/Value.h"

/// Players' saves name levels by their paths, so game.json remembers the paths that its levels had before.
namespace diorama {

/// By a former path, the level's present one.
constexpr std::string_view formerLevelsKey = "former_levels";

/// The table after a level is renamed. Renaming it back leaves no trace.
Properties withLevelRenamed(const Properties& formerLevels, const std::string& from, const std::string& to);

/// A save, with each level under its present path. A former path that is among `levels` is another level's by now.
Value withPresentLevels(const Value& saved, const Properties& formerLevels, const std::vector<std::string>& levels);

} // namespace diorama
