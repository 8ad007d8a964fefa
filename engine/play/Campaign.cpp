#include "engine/play/Campaign.h"

#include <algorithm>

namespace diorama {

Campaign::Campaign(const GameInfo& info, std::vector<std::string> pinned) : info_(info), pinned_(std::move(pinned)) {}

void Campaign::restore(const Value& saved) {
    current_ = saved["current"].text();
    endingIsDue_ = saved["ending_is_due"].flag();
    for (const Value& level : saved["finished"].list()) {
        finished_.insert(level.text());
    }
}

Properties Campaign::toSave() const {
    return {{"current", current_}, {"ending_is_due", endingIsDue_}, {"finished", finished()}};
}

std::string Campaign::current() const {
    if (std::find(info_.levels.begin(), info_.levels.end(), current_) != info_.levels.end()) {
        return current_;
    }
    // A new game, or an update of the game has taken the level away.
    if (!info_.worldMap.empty()) {
        return info_.worldMap;
    }
    const auto next = std::find_if(info_.levels.begin(), info_.levels.end(), [&](auto& l) { return !isFinished(l); });
    return next == info_.levels.end() ? info_.levels.front() : *next;
}

bool Campaign::isPinned(const std::string& level) const {
    return std::find(pinned_.begin(), pinned_.end(), level) != pinned_.end();
}

bool Campaign::isOpen(const std::string& level) const {
    const auto place = std::find(info_.levels.begin(), info_.levels.end(), level);
    const bool followsFinished = place == info_.levels.begin() || isFinished(*std::prev(place));
    return isFinished(level) || level == current() || level == info_.worldMap || isPinned(level) || followsFinished;
}

void Campaign::restart() {
    current_.clear();
    finished_.clear();
    endingIsDue_ = false;
}

void Campaign::finish(const std::string& level) {
    const bool isNews = finished_.insert(level).second;
    if (!info_.worldMap.empty()) {
        current_ = info_.worldMap;
        const bool areAllDone = std::all_of(pinned_.begin(), pinned_.end(), [&](auto& l) { return isFinished(l); });
        endingIsDue_ = endingIsDue_ || (isNews && isPinned(level) && areAllDone);
        return;
    }
    const auto place = std::find(info_.levels.rbegin(), info_.levels.rend(), level);
    const bool isLast = place == info_.levels.rbegin();
    current_ = isLast ? level : *std::prev(place);
    endingIsDue_ = endingIsDue_ || isLast;
}

} // namespace diorama
