#pragma once

#include "engine/core/Message.h"
#include "engine/world/Level.h"

namespace diorama {

/// Something wrong with a level, and as much of its place as is known. Errors stop an export, and never a save.
struct Problem {
    enum class Severity : std::uint8_t { Error, Warning };

    Severity severity = Severity::Warning;
    /// For scripts, such as "unfinishable".
    std::string code;
    Message message;
    Cell cell = noCell;
    EntityId entity = noEntity;
    int line = 0;   ///< From 1.
    int column = 0; ///< From 1.

    /// An obvious repair, if there is one. It may run on a later state of the level than the one checked.
    Message fixLabel = {};
    std::function<void(Level&)> fix = {};
};

/// Keeps only the first problems of each code and severity: a list of thousands helps nobody.
class FirstProblems {
public:
    explicit FirstProblems(int mostOfOneCode) : most_(mostOfOneCode) {}

    void add(Problem problem) {
        int& count = counts_[{problem.code, problem.severity}];
        if (count < most_) {
            ++count;
            problems_.push_back(std::move(problem));
        }
    }
    std::vector<Problem> take() { return std::move(problems_); }

private:
    int most_;
    std::vector<Problem> problems_;
    std::map<std::pair<std::string, Problem::Severity>, int> counts_;
};

} // namespace diorama
