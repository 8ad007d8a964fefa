#include "engine/play/Campaign.h"

#include <algorithm>

namespace diorama {

Campaign::Campaign(std::vector<std::string> levels, std::string worldMap, std::vector<std::string> pinned)
    : levels_(std::move(levels)), worldMap_(std::move(worldMap)), pinned_(std::move(pinned)) {}

bool Campaign::has(const std::string& level) const {
    return std::find(levels_.begin(), levels_.end(), level) != levels_.end();
}

bool Campaign::fits(const Value& saved) const {
    const auto isOurs = [&](const Value& level) { return level.text().empty() || has(level.text()); };
    const Value::List& finished = saved["finished"].list();
    return isOurs(saved["current"]) && std::all_of(finished.begin(), finished.end(), isOurs);
}

void Campaign::restore(const Value& saved) {
    current_ = saved["current"].text();
    entrance_ = saved["entrance"].text();
    counters_ = saved["counters"].object();
    endingIsDue_ = saved["ending_is_due"].flag();
    for (const Value& level : saved["finished"].list()) {
        finished_.insert(level.text());
    }
}

Properties Campaign::toSave() const {
    return {{"counters", counters_},
            {"current", current_},
            {"ending_is_due", endingIsDue_},
            {"entrance", entrance_},
            {"finished", finished()}};
}

std::string Campaign::current() const {
    if (has(current_)) {
        return current_;
    }
    // A new game, or an update of the game has taken the level away.
    if (!worldMap_.empty()) {
        return worldMap_;
    }
    const auto next = std::find_if(levels_.begin(), levels_.end(), [&](auto& l) { return !isFinished(l); });
    return next == levels_.end() ? levels_.front() : *next;
}

bool Campaign::isPinned(const std::string& level) const {
    return std::find(pinned_.begin(), pinned_.end(), level) != pinned_.end();
}

bool Campaign::isOpen(const std::string& level) const {
    const auto place = std::find(levels_.begin(), levels_.end(), level);
    const bool followsFinished = place == levels_.begin() || isFinished(*std::prev(place));
    const bool isGated = std::find(gated_.begin(), gated_.end(), level) != gated_.end();
    return isFinished(level) || level == current() || level == worldMap_ ||
           (!isGated && (isPinned(level) || followsFinished));
}

void Campaign::enter(const std::string& level, std::string entrance) {
    current_ = level;
    entrance_ = std::move(entrance);
}

void Campaign::restart() {
    current_.clear();
    entrance_.clear();
    counters_ = {};
    finished_.clear();
    endingIsDue_ = false;
}

void Campaign::finish(const std::string& level, bool leadsOn) {
    entrance_.clear();
    const bool isNews = !isFinished(level);
    finished_.insert(level);
    if (!worldMap_.empty()) {
        current_ = worldMap_;
        const bool areAllDone = std::all_of(pinned_.begin(), pinned_.end(), [&](auto& l) { return isFinished(l); });
        endingIsDue_ = endingIsDue_ || (isNews && isPinned(level) && areAllDone);
        return;
    }
    const auto place = std::find(levels_.rbegin(), levels_.rend(), level);
    const bool isLast = place == levels_.rbegin();
    current_ = isLast ? level : *std::prev(place);
    endingIsDue_ = endingIsDue_ || (isLast && !leadsOn);
}

} // namespace diorama
