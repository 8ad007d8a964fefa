#include "engine/play/Campaign.h"

#include "engine/core/Text.h"
#include "engine/logic/Program.h"
#include "engine/play/CounterCondition.h"
#include "engine/play/Difficulty.h"

#include <algorithm>

namespace diorama {
namespace {

bool isAmong(const std::vector<std::string>& levels, const std::string& level) {
    return std::find(levels.begin(), levels.end(), level) != levels.end();
}

} // namespace

bool Campaign::Plan::isPinned(const std::string& level) const {
    return isAmong(pinned, level);
}

std::string Campaign::Plan::find(std::string_view path) const {
    for (const std::string& level : levels) {
        if (lowerCase(level) == lowerCase(path)) {
            return level;
        }
    }
    return {};
}

std::vector<std::string> Campaign::Plan::route() const {
    std::vector<std::string> stops;
    for (const std::string& level : levels) {
        if (isPinned(level) && !isAside(level)) {
            stops.push_back(level);
        }
    }
    return stops;
}

bool Campaign::Plan::hasLastLevels() const {
    return std::any_of(levels.begin(), levels.end(),
                       [&](const std::string& level) { return optionsOf(level)["ends"].flag(); });
}

bool Campaign::fits(const Value& saved) const {
    const auto isOurs = [&](const Value& level) {
        return level.text().empty() || isAmong(plan_->levels, level.text());
    };
    const Value::List& finished = saved["finished"].list();
    return isOurs(saved["current"]) && std::all_of(finished.begin(), finished.end(), isOurs);
}

void Campaign::restore(const Value& saved) {
    restart(saved["difficulty"].integer());
    current_ = saved["current"].text();
    entrance_ = saved["entrance"].text();
    counters_ = saved["counters"].object();
    belongings_ = saved["belongings"].object();
    left_ = saved["left"].object();
    records_ = records_.empty() ? saved["records"].object() : records_;
    pages_ = saved["pages"];
    endingIsDue_ = saved["ending_is_due"].flag();
    for (const Value& level : saved["finished"].list()) {
        finished_.insert(level.text());
    }
    visited_ = finished_;
    for (const Value& level : saved["visited"].list()) {
        visited_.insert(level.text());
    }
}

Properties Campaign::toSave() const {
    Properties saved;
    saved.set("belongings", belongings_);
    saved.set("counters", counters_);
    saved.set("current", current_);
    saved.set("difficulty", difficulty_);
    saved.set("ending_is_due", endingIsDue_);
    saved.set("entrance", entrance_);
    saved.set("finished", finished());
    saved.set("left", left_);
    saved.set("pages", pages_.list());
    saved.set("records", records_);
    saved.set("visited", Value::List(visited_.begin(), visited_.end()));
    return saved;
}

std::string Campaign::current() const {
    const std::vector<std::string>& levels = plan_->levels;
    if (isAmong(levels, current_)) {
        return current_;
    }
    // A new game, or an update of the game has taken the level away.
    if (!worldMap().empty()) {
        return worldMap();
    }
    const auto next = std::find_if(levels.begin(), levels.end(), [&](const std::string& level) {
        return !isFinished(level) && !plan_->isAside(level);
    });
    return next == levels.end() ? levels.front() : *next;
}

bool Campaign::isUnlocked(const std::string& level) const {
    if (const std::string& condition = plan_->optionsOf(level)["unlock"].text(); !condition.empty()) {
        return CounterCondition(condition).holds(readings());
    }
    if (plan_->isAside(level) || isFinished(level)) {
        return visited_.contains(level) || plan_->isExtra(level);
    }
    const std::vector<std::string> route = plan_->route();
    const auto place = std::find(route.begin(), route.end(), level);
    return !plan_->settings["in_order"].flag() || place == route.begin() || place == route.end() ||
           isFinished(*std::prev(place));
}

bool Campaign::isHidden(const std::string& level) const {
    return plan_->isAside(level) && !visited_.contains(level) && !isUnlocked(level);
}

bool Campaign::isOpen(const std::string& level) const {
    const auto place = std::find(plan_->levels.begin(), plan_->levels.end(), level);
    const bool followsFinished = place == plan_->levels.begin() || isFinished(*std::prev(place));
    return isFinished(level) || level == current() || level == worldMap() ||
           (!isAmong(plan_->gated, level) && isUnlocked(level) &&
            (plan_->isPinned(level) || plan_->isExtra(level) || followsFinished || visited_.contains(level)));
}

std::string Campaign::finishedCounter(std::string_view level) {
    std::string name = "finished_" + lowerCase(baseName(level));
    for (char& letter : name) {
        letter = letter == '-' || letter == ' ' ? '_' : letter;
    }
    return name;
}

Properties Campaign::readings() const {
    Properties values;
    for (const auto& declared : plan_->settings[logic::countersKey].object()) {
        values.set(lowerCase(declared.first),
                   counters_[lowerCase(declared.first)].integer(logic::CounterSpec().with(declared.second).start));
    }
    values.set(difficultyCounter, difficultyIn(plan_->settings, difficulty_));
    values.set("finished", finished_.size());
    for (const std::string& level : finished_) {
        values.set(finishedCounter(level), 1);
    }
    return values;
}

Properties Campaign::carriedOf(const Properties& counters) const {
    Properties carried;
    for (const auto& declared : plan_->settings[logic::countersKey].object()) {
        const std::string name = lowerCase(declared.first);
        if (logic::CounterSpec().with(declared.second).scope != logic::CounterSpec::Scope::Level &&
            counters[name].isNumber()) {
            carried.set(name, counters[name].integer());
        }
    }
    return carried;
}

StartConditions Campaign::arrivalAt(const std::string& level) const {
    StartConditions start;
    start.counters = carriedOf(counters_);
    start.entrance = level == current_ ? entrance_ : "";
    start.difficulty = difficulty_;
    if (plan_->settings["carry"].flag() && !plan_->optionsOf(level)["afresh"].flag()) {
        start.belongings = belongings_[plan_->kinds[level].text()].object();
    }
    start.returns = plan_->optionsOf(level)["stays"].flag() && left_.contains(level);
    if (start.returns) {
        start.state = left_[level];
    }
    return start;
}

Properties Campaign::pinStates() const {
    Value::List locked;
    Value::List hidden;
    for (const std::string& level : plan_->pinned) {
        if (!isUnlocked(level)) {
            (isHidden(level) ? hidden : locked).emplace_back(level);
        }
    }
    Properties states;
    states.set("finished", finished());
    states.set("hidden", hidden);
    states.set("locked", locked);
    states.set("sculpts", plan_->settings["sculpt"].flag(true));
    if (plan_->settings["in_order"].flag()) {
        const std::vector<std::string> route = plan_->route();
        states.set("route", Value::List(route.begin(), route.end()));
    }
    return states;
}

void Campaign::restart(int difficulty) {
    current_.clear();
    entrance_.clear();
    difficulty_ = difficulty;
    counters_ = {};
    belongings_ = {};
    left_ = {};
    visited_.clear();
    finished_.clear();
    pages_ = {};
    endingIsDue_ = false;
}

void Campaign::enter(const std::string& level, std::string entrance) {
    if (visited_.empty()) {
        addPages("opening", {});
    }
    if (visited_.insert(level).second) {
        addPages("before", level);
    }
    current_ = level;
    entrance_ = std::move(entrance);
}

bool Campaign::takeCounters(const Properties& counters) {
    const Properties before = std::move(counters_);
    counters_ = carriedOf(counters);
    return counters_ != before;
}

std::string Campaign::recordKey(const std::string& level) const {
    return level + " " + std::to_string(difficultyIn(plan_->settings, difficulty_));
}

void Campaign::keepRecord(const std::string& level, const Game& game) {
    Properties record = recordOf(level).object();
    record.set("ticks", std::min(game.ticksPlayed(), record["ticks"].integer(game.ticksPlayed())));
    for (const Score& score : game.scores()) {
        record.set(score.key, std::max(score.count, record[score.key].integer(score.count)));
    }
    records_.set(recordKey(level), std::move(record));
}

std::string Campaign::levelAfter(const std::string& level) const {
    const std::vector<std::string>& levels = plan_->levels;
    const auto follows = [&](const std::string& other) {
        return plan_->isAside(other) ? !plan_->isExtra(other) && !isFinished(other) && !isHidden(other)
                                     : isUnlocked(other);
    };
    const auto next = std::find_if(std::find(levels.rbegin(), levels.rend(), level).base(), levels.end(), follows);
    if (next != levels.end() && !plan_->isExtra(level)) {
        return *next;
    }
    // An extra level, or a secret one at the end of the list, leads back to where the player left the story.
    for (const std::string& other : levels) {
        if (plan_->isAside(level) && !isFinished(other) && follows(other)) {
            return other;
        }
    }
    return {};
}

void Campaign::finish(const std::string& level, const Game& game, const GameEvent* departure) {
    const Value& options = plan_->optionsOf(level);
    const bool isWon = game.outcome() == Outcome::Won;
    takeCounters(game.counters());
    if (isWon) {
        belongings_.set(plan_->kinds[level].text(), game.belongings());
        if (!left_.contains(level)) {
            keepRecord(level, game);
        }
        if (options["stays"].flag()) {
            left_.set(level, game.save());
        }
    }
    visited_.insert(level);
    const bool isNews = finished_.insert(level).second;
    if (isNews) {
        addPages("after", level);
    }

    const bool leadsOn = departure != nullptr || !plan_->find(options["next"].text()).empty();
    const std::string chosen = plan_->find(departure != nullptr ? departure->destination : options["next"].text());
    const std::string usual = worldMap().empty() ? levelAfter(level) : worldMap();
    const std::vector<std::string> route = plan_->route();
    const bool isRouteDone =
        std::all_of(route.begin(), route.end(), [&](const std::string& stop) { return isFinished(stop); });
    const bool wasLast = worldMap().empty() ? usual.empty() && !leadsOn && !plan_->isExtra(level)
                                            : isNews && isAmong(route, level) && isRouteDone && !plan_->hasLastLevels();
    endingIsDue_ = endingIsDue_ || wasLast || (options["ends"].flag() && departure == nullptr);
    current_ = !chosen.empty() ? chosen : !usual.empty() ? usual : level;
    entrance_ = departure != nullptr ? departure->entrance : "";
}

void Campaign::addPages(std::string_view when, const std::string& level) {
    Value::List pages = pages_.list();
    for (const Value& page : plan_->settings[storyKey].list()) {
        if (page["when"].text() == when && (level.empty() || plan_->find(page["level"].text()) == level) &&
            CounterCondition(page["if"].text()).holds(readings())) {
            pages.push_back(page);
        }
    }
    pages_ = std::move(pages);
}

void Campaign::markEndingShown() {
    endingIsDue_ = false;
    addPages("ending", {});
}

void Campaign::markPageShown() {
    const Value::List& pages = pages_.list();
    pages_ = Value::List(pages.begin() + (pages.empty() ? 0 : 1), pages.end());
}

} // namespace diorama
