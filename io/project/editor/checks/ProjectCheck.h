#pragma once

#include "engine/core/Progress.h"
#include "engine/world/Problem.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/checks/Finding.h"

namespace diorama {

/// What is wrong outside the levels: game.json, the palette, names that clash, definitions and sprites. Errors come
/// first, and each message names its file. It decodes no image or sound, so it can follow each change on disk.
std::vector<Problem> checkProjectFiles(AssetStore& assets);

/// The level, and its project's files. A file that cannot be read is a finding too, with the code "unreadable".
std::vector<Finding> checkLevelFile(const Path& path, Progress& progress);
/// The project's files, and each level that the game lists.
std::vector<Finding> checkProject(const Path& folder, Progress& progress);
/// The same with the project's `assets`, for a caller that may know a level's findings without `checkListedLevel`.
std::vector<Finding> checkProject(const Path& folder, AssetStore& assets, Progress& progress,
                                  const std::function<std::vector<Finding>(const std::string& path)>& findingsOfLevel);
/// A level by its path in the project. It reads only through `assets`.
std::vector<Finding> checkListedLevel(const std::string& path, Assets& assets, Progress& progress);
Result<> firstError(const std::vector<Finding>& findings);

} // namespace diorama
