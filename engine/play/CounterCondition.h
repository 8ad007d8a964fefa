#pragma once

#include "engine/core/Result.h"
#include "engine/core/Value.h"
#include "engine/logic/Rule.h"

namespace diorama {

/// A condition outside any rule, as a status bar, a pin or a story page has one: it compares counters and numbers, and
/// a counter by itself means that it is above 0.
class CounterCondition {
public:
    /// An empty text always holds, and one with a fault never does.
    explicit CounterCondition(std::string_view text = {});

    /// A counter that is not among `values` is 0. A text or a list counts as 1, unless it is empty.
    bool holds(const Properties& values) const;
    /// Nothing if the text is empty.
    const Result<std::optional<logic::Condition>>& parsed() const { return parsed_; }

private:
    Result<std::optional<logic::Condition>> parsed_;
};

/// `text`, with each counter in braces that is among `values` replaced.
std::string withValues(std::string_view text, const Properties& values);

} // namespace diorama
