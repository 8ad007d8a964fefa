#include "engine/play/Runner.h"

#include "engine/play/Difficulty.h"
#include "engine/play/GameHost.h"

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

constexpr int trailInterval = ticksPerSecond / 4;

} // namespace

Runner::Runner(std::unique_ptr<Game> game, StartConditions start) : game_(std::move(game)), start_(std::move(start)) {
    keyframes_.beginStretch(0, *game_);
    marks_.push_back({0, game_->player().position});
}

void Runner::forgetFuture() {
    for (std::vector<Input>& inputs : inputs_) {
        inputs.resize(std::min<std::size_t>(inputs.size(), tick_));
    }
    keyframes_.forgetAfter(tick_);
    std::erase_if(marks_, [&](const Mark& mark) { return mark.tick > tick_; });
    ruleLog_.forgetAfter(tick_);
    checkpoint_ = checkpoint();
    if (departure() == nullptr) {
        departure_.reset();
    }
}

RunResult Runner::result() const {
    return {game_->outcome(), tick_, game_->hash(), game_->counters(), ruleLog_.stops()};
}

void Runner::record(const Inputs& inputs) {
    for (std::size_t player = 0; player < maxPlayers; ++player) {
        if (player == 0 || inputs.players[player] != Input()) {
            inputs_[player].resize(tick_);
            inputs_[player].push_back(inputs.players[player]);
        }
    }
}

Inputs Runner::inputsAt(int tick) const {
    Inputs inputs;
    for (std::size_t player = 0; player < maxPlayers; ++player) {
        if (static_cast<std::size_t>(tick) < inputs_[player].size()) {
            inputs.players[player] = inputs_[player][tick];
        }
    }
    return inputs;
}

std::span<const GameEvent> Runner::step(const Inputs& inputs) {
    events_.clear();
    if (game_->outcome() != Outcome::Unfinished) {
        return events_;
    }
    if (tick_ < length()) {
        forgetFuture();
    }
    if (needsKeyframe_) {
        keyframes_.beginStretch(tick_, *game_);
        needsKeyframe_ = false;
    } else if (keepsKeyframes_) {
        keyframes_.offer(tick_, *game_, tick_);
    }
    record(inputs);
    game_->tick(inputs, events_);
    ++tick_;
    if (tick_ % trailInterval == 0 || game_->outcome() != Outcome::Unfinished) {
        marks_.push_back({tick_, game_->player().position});
    }
    for (const GameEvent& event : events_) {
        note(event);
    }
    return events_;
}

void Runner::note(const GameEvent& event) {
    using Type = GameEvent::Type;
    if (event.type == Type::PlayerHurt || event.type == Type::PlayerDied) {
        marks_.push_back({tick_, event.position.value_or(game_->player().position), event.type});
    } else if (event.type == Type::Departure) {
        departure_ = event;
        departedAt_ = tick_;
    } else if (event.type == Type::Rule) {
        ruleLog_.add({tick_, event.trace}, keepsKeyframes_);
    } else if (event.type == Type::Checkpoint && game_->outcome() == Outcome::Unfinished) {
        checkpoint_ = tick_;
        keyframes_.offer(tick_, *game_, tick_);
    }
}

void Runner::seek(int tick) {
    tick = keyframes_.reachable(std::clamp(tick, 0, length()), tick_);
    const Cheats cheats = game_->cheats;
    const Keyframes::Keyframe& from = keyframes_.before(tick);
    game_ = from.game->clone();
    for (tick_ = from.tick; tick_ < tick; ++tick_) {
        // Whoever seeks here will probably seek nearby next.
        keyframes_.offer(tick_, *game_, tick);
        events_.clear();
        game_->tick(inputsAt(tick_), events_);
    }
    needsKeyframe_ = false;
    setCheats(cheats);
    if (editedLevel_) {
        adopt(*editedLevel_, *assets_);
    }
}

void Runner::adopt(const Level& level, Assets& assets) {
    game_->adopt(atDifficulty(level, difficultyIn(gameSources(assets).game.object(), start_.difficulty)), assets);
    editedLevel_ = level;
    assets_ = &assets;
    marked_ = true;
    needsKeyframe_ = true;
}

void Runner::setCheats(Cheats cheats) {
    if (cheats != game_->cheats) {
        game_->cheats = cheats;
        marked_ = true;
        needsKeyframe_ = true;
    }
}

void Runner::setCounter(const std::string& name, int value) {
    game_->setCounter(name, value);
    marked_ = true;
    needsKeyframe_ = true;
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
    if (!replay.trailOnly) {
        replay.inputs.assign(inputs_[0].begin(), inputs_[0].begin() + tick_);
        replay.secondInputs = inputs_[1];
        replay.secondInputs.resize(std::min<std::size_t>(inputs_[1].size(), tick_));
    }
    replay.trail = trail();
    replay.result = result();
    return replay;
}

RunResult playThrough(Runner& runner, std::span<const Input> inputs, std::span<const Input> secondInputs) {
    runner.forgoKeyframes();
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        runner.step({inputs[tick], tick < secondInputs.size() ? secondInputs[tick] : Input()});
    }
    return runner.result();
}

RunResult playThrough(Runner& runner, Bot& bot, Bot* partner) {
    constexpr int patience = 30 * 60 * ticksPerSecond;
    runner.forgoKeyframes();
    while (runner.game().outcome() == Outcome::Unfinished && !bot.hasGivenUp() && runner.tick() < patience) {
        runner.step({bot.next(runner.game()), partner != nullptr ? partner->next(runner.game()) : Input()});
    }
    return runner.result();
}

} // namespace diorama
