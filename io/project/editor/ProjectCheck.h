#pragma once

#include "engine/core/Progress.h"
#include "engine/world/Problem.h"
#include "io/files/Files.h"

namespace diorama {

/// A problem, with its file.
struct Finding {
    std::string file;
    Problem problem;
    /// The problem's cell as people name it, if it has one.
    std::vector<int> cell = {};

    bool isError() const { return problem.severity == Problem::Severity::Error; }
    Error asError() const;
};

/// A file that cannot be read is a finding too, with the code "unreadable".
std::vector<Finding> checkLevelFile(const Path& path, Progress& progress);
/// game.json, the palette, and each level that the game lists.
std::vector<Finding> checkProject(const Path& folder, Progress& progress);
Result<> firstError(const std::vector<Finding>& findings);

} // namespace diorama
