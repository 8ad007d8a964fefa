#pragma once

#include "engine/core/Result.h"
#include "engine/world/Problem.h"

namespace diorama {

/// A problem, with its file.
struct Finding {
    std::string file;
    Problem problem;
    /// The problem's cell as people name it, if it has one.
    std::vector<int> cell = {};

    static Finding unreadable(const Error& error);

    bool isError() const { return problem.severity == Problem::Severity::Error; }
    Error asError() const;
};

} // namespace diorama
