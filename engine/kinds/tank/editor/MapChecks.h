#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Progress.h"
#include "engine/world/Problem.h"

namespace diorama::tank {

/// Keeps the first problems of each code: one broken header makes every line faulty, and nobody reads that far.
class ProblemList {
public:
    void add(Problem problem) {
        if (++counts_[{problem.code, problem.severity}] <= mostOfOneCode) {
            problems_.push_back(std::move(problem));
        }
    }
    std::vector<Problem> take() { return std::move(problems_); }

private:
    static constexpr int mostOfOneCode = 200;

    std::vector<Problem> problems_;
    std::map<std::pair<std::string, Problem::Severity>, int> counts_;
};

/// What is wrong with the lines themselves: faulty fields, missing assets and duplicates, with line and column.
std::vector<Problem> checkLines(const Level& level, Assets& assets, Progress& progress);
/// What is wrong with the level as a game: points that are missing, blocked or out of reach.
std::vector<Problem> checkPlay(const Level& level, Assets& assets, Progress& progress);

} // namespace diorama::tank
