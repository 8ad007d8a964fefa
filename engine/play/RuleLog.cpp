#include "engine/play/RuleLog.h"

#include "engine/logic/Host.h"

#include <algorithm>

namespace diorama {

void RuleLog::add(const RuleMark& mark, bool keepsMark) {
    const auto isOfSameRule = [&](const RuleMark& other) { return other.trace->rule->key == mark.trace->rule->key; };
    if (mark.trace->result == logic::Trace::Result::Stopped && stops_.size() < mostStops &&
        std::none_of(stops_.begin(), stops_.end(), isOfSameRule)) {
        stops_.push_back(mark);
    }
    if (!keepsMark) {
        return;
    }
    if (marks_.size() == mostMarks) {
        thin();
    }
    marks_.push_back(mark);
}

void RuleLog::thin() {
    constexpr std::size_t kept = mostMarks / 2;
    // Each mark's rank is how many newer ones its rule has. The lowest ranks stay, and of equals the newest.
    std::map<std::uint64_t, int> newer;
    std::vector<std::pair<int, std::ptrdiff_t>> ranks(marks_.size());
    for (std::size_t index = marks_.size(); index-- > 0;) {
        ranks[index] = {newer[marks_[index].trace->rule->key]++, -static_cast<std::ptrdiff_t>(index)};
    }
    std::vector<std::pair<int, std::ptrdiff_t>> ordered = ranks;
    std::nth_element(ordered.begin(), ordered.begin() + kept, ordered.end());
    std::vector<RuleMark> staying;
    for (std::size_t index = 0; index < marks_.size(); ++index) {
        if (ranks[index] < ordered[kept]) {
            staying.push_back(std::move(marks_[index]));
        }
    }
    marks_ = std::move(staying);
}

void RuleLog::forgetAfter(int tick) {
    for (std::vector<RuleMark>* list : {&marks_, &stops_}) {
        std::erase_if(*list, [&](const RuleMark& mark) { return mark.tick > tick; });
    }
}

std::vector<Message> RuleLog::stops() const {
    std::vector<Message> messages;
    messages.reserve(stops_.size());
    for (const RuleMark& stop : stops_) {
        const std::string& text = stop.trace->rule->text;
        const Message what = text.empty() ? Message::tr("a link") : Message::tr("the rule “%1”").arg(text);
        messages.push_back(
            Message::tr("%1 was stopped in tick %2: %3").arg(what).arg(stop.tick).arg(stop.trace->cause));
    }
    return messages;
}

} // namespace diorama
