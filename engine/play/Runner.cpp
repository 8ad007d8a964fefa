#include "engine/play/Runner.h"

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

constexpr int keyframeInterval = 2 * ticksPerSecond;
constexpr int trailInterval = ticksPerSecond / 4;
constexpr double longestStall = 0.25;

} // namespace

Runner::Runner(std::unique_ptr<Game> game, StartConditions start) : game_(std::move(game)), start_(std::move(start)) {
    keyframes_.push_back({0, game_->clone()});
    marks_.push_back({0, game_->player().position});
}

int Runner::ticksDue(double seconds) {
    owed_ += std::clamp(seconds, 0.0, longestStall) * ticksPerSecond;
    const int due = static_cast<int>(owed_);
    owed_ -= due;
    return due;
}

std::span<const GameEvent> Runner::step(const Input& input) {
    events_.clear();
    if (game_->outcome() != Outcome::Unfinished) {
        return events_;
    }
    if (tick_ < length()) {
        inputs_.resize(tick_);
        std::erase_if(keyframes_, [&](const Keyframe& keyframe) { return keyframe.tick > tick_; });
        std::erase_if(marks_, [&](const Mark& mark) { return mark.tick > tick_; });
    }
    if (std::exchange(needsKeyframe_, false) ||
        (keepsKeyframes_ && tick_ >= keyframes_.back().tick + keyframeInterval)) {
        keyframes_.push_back({tick_, game_->clone()});
    }
    inputs_.push_back(input);
    game_->tick(input, events_);
    ++tick_;
    if (tick_ % trailInterval == 0 || game_->outcome() != Outcome::Unfinished) {
        marks_.push_back({tick_, game_->player().position});
    }
    for (const GameEvent& event : events_) {
        if (event.type == GameEvent::Type::PlayerHurt || event.type == GameEvent::Type::PlayerDied) {
            marks_.push_back({tick_, event.position.value_or(game_->player().position), event.type});
        }
    }
    return events_;
}

void Runner::seek(int tick) {
    tick = std::clamp(tick, 0, length());
    const Cheats cheats = game_->cheats;
    const Keyframe& from = *std::prev(
        std::partition_point(keyframes_.begin(), keyframes_.end(), [&](auto& key) { return key.tick <= tick; }));
    game_ = from.game->clone();
    for (tick_ = from.tick; tick_ < tick; ++tick_) {
        events_.clear();
        game_->tick(inputs_[tick_], events_);
    }
    setCheats(cheats);
    if (editedLevel_) {
        adopt(*editedLevel_, *assets_);
    }
}

void Runner::adopt(const Level& level, Assets& assets) {
    game_->adopt(level, assets);
    editedLevel_ = level;
    assets_ = &assets;
    marked_ = needsKeyframe_ = true;
}

void Runner::setCheats(Cheats cheats) {
    if (cheats != game_->cheats) {
        game_->cheats = cheats;
        marked_ = needsKeyframe_ = true;
    }
}

Trail Runner::trail() const {
    Trail trail;
    for (const Mark& mark : marks_) {
        if (mark.tick > tick_) {
            break;
        }
        if (mark.type == GameEvent::Type::PlayerHurt) {
            trail.hurts.push_back(mark.position);
        } else if (mark.type == GameEvent::Type::PlayerDied) {
            trail.deaths.push_back(mark.position);
        } else if (trail.path.empty() || trail.path.back() != mark.position) {
            trail.path.push_back(mark.position);
        }
    }
    return trail;
}

Replay Runner::replay() const {
    Replay replay;
    replay.start = start_;
    replay.trailOnly = marked_;
    replay.inputs.assign(inputs_.begin(), inputs_.begin() + (marked_ ? 0 : tick_));
    replay.trail = trail();
    replay.result = result();
    return replay;
}

RunResult playThrough(Runner& runner, std::span<const Input> inputs) {
    for (const Input& input : inputs) {
        runner.step(input);
    }
    return runner.result();
}

RunResult playThrough(Runner& runner, Bot& bot) {
    constexpr int patience = 30 * 60 * ticksPerSecond;
    while (runner.game().outcome() == Outcome::Unfinished && !bot.hasGivenUp() && runner.tick() < patience) {
        runner.step(bot.next(runner.game()));
    }
    return runner.result();
}

} // namespace diorama
