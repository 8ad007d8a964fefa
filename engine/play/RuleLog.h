#pragma once

#include "engine/play/Game.h"

namespace diorama {

/// That a rule has run, or was stopped.
struct RuleMark {
    /// The first tick of the run that shows what it did.
    int tick = 0;
    std::shared_ptr<const logic::Trace> trace;
};

/// What the rules did along a run, in bounded memory.
class RuleLog {
public:
    static constexpr std::size_t mostMarks = 4096;
    static constexpr std::size_t mostStops = 32;

    /// Without `keepsMark`, only a stop is noted.
    void add(const RuleMark& mark, bool keepsMark);
    void forgetAfter(int tick);

    /// In order. When there are too many, the busiest rules lose their oldest, so a rare one is not crowded out.
    std::span<const RuleMark> marks() const { return marks_; }
    /// For each rule that was stopped, in order of the first time: which it is, and why.
    std::vector<Message> stops() const;
    std::size_t stopCount() const { return stops_.size(); }

private:
    void thin();

    std::vector<RuleMark> marks_;
    std::vector<RuleMark> stops_;
};

} // namespace diorama
