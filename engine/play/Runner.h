#pragma once

#include "engine/play/Replay.h"

namespace diorama {

/// Drives a game at a fixed step, and records and rewinds it.
class Runner {
public:
    /// `game` has just been made from `start`.
    Runner(std::unique_ptr<Game> game, StartConditions start);

    const Game& game() const { return *game_; }
    int tick() const { return tick_; }
    /// The last tick that is recorded: later than `tick` after a rewind.
    int length() const { return static_cast<int>(inputs_.size()); }
    RunResult result() const { return {game_->outcome(), tick_, game_->hash()}; }

    /// How many ticks are due now that `seconds` more have passed. A long stall is dropped, not caught up on.
    int ticksDue(double seconds);
    /// Advances one tick, forgetting what was recorded after it, and returns what happened.
    /// Once the game is won or lost it does nothing.
    std::span<const GameEvent> step(const Input& input);
    /// Goes to any recorded tick. The game then stands in today's level, with today's cheats.
    void seek(int tick);
    /// Keeps no more copies of the game, which saves memory and makes `seek` slow.
    void forgoKeyframes() { keepsKeyframes_ = false; }

    /// `assets` must outlive the runner.
    void adopt(const Level& level, Assets& assets);
    void setCheats(Cheats cheats);
    /// Whether the run has had edits or cheats.
    bool isMarked() const { return marked_; }

    /// The run so far. The caller names the level.
    Replay replay() const;
    Trail trail() const;

private:
    struct Keyframe {
        int tick = 0;
        std::shared_ptr<const Game> game;
    };
    struct Mark {
        int tick = 0;
        glm::vec3 position{};
        GameEvent::Type type = GameEvent::Type::Other;
    };

    std::unique_ptr<Game> game_;
    StartConditions start_;
    int tick_ = 0;
    double owed_ = 0;
    std::vector<Input> inputs_;
    std::vector<Keyframe> keyframes_;
    std::vector<Mark> marks_;
    std::vector<GameEvent> events_;
    std::optional<Level> editedLevel_;
    Assets* assets_ = nullptr;
    bool marked_ = false;
    bool keepsKeyframes_ = true;
    /// The game has changed other than by ticking, so the past cannot be run again across this point.
    bool needsKeyframe_ = false;
};

/// Runs all of `inputs`.
RunResult playThrough(Runner& runner, std::span<const Input> inputs);
/// Lets a bot play until the game ends, it gives up, or half an hour of game time has passed.
RunResult playThrough(Runner& runner, Bot& bot);

} // namespace diorama
