#pragma once

#include "engine/play/Keyframes.h"
#include "engine/play/Replay.h"
#include "engine/play/RuleLog.h"

namespace diorama {

/// Drives a game tick by tick, and records and rewinds it.
class Runner {
public:
    /// `game` has just been made from `start`.
    Runner(std::unique_ptr<Game> game, StartConditions start);

    const Game& game() const { return *game_; }
    const StartConditions& start() const { return start_; }
    int tick() const { return tick_; }
    /// The last tick that is recorded: later than `tick` after a rewind.
    int length() const { return static_cast<int>(inputs_[0].size()); }
    RunResult result() const;

    /// Advances one tick, forgetting what was recorded after it, and returns what happened.
    /// Once the game is won or lost it does nothing.
    std::span<const GameEvent> step(const Inputs& inputs);
    /// Goes to a recorded tick, or past it if `Keyframes` has forgotten it. The game then stands in today's level, with
    /// today's cheats.
    void seek(int tick);
    /// Keeps no more rule marks as it steps, and copies of the game only at checkpoints. That saves memory, and makes
    /// the first `seek` elsewhere slow.
    void forgoKeyframes() { keepsKeyframes_ = false; }

    std::size_t keyframeCount() const { return keyframes_.size(); }

    /// `assets` must outlive the runner.
    void adopt(const Level& level, Assets& assets);
    void setCheats(Cheats cheats);
    /// Counts as a cheat.
    void setCounter(const std::string& name, int value);
    /// Whether the run has had edits or cheats.
    bool isMarked() const { return marked_; }

    /// Up to `length`, and so after a rewind some lie ahead.
    std::span<const RuleMark> ruleMarks() const { return ruleLog_.marks(); }
    const RuleLog& ruleLog() const { return ruleLog_; }
    /// The tick that the last `checkpoint` left the game at, unless it has been rewound to before that.
    std::optional<int> checkpoint() const { return checkpoint_ <= tick_ ? checkpoint_ : std::nullopt; }

    /// The last event by which the player left for another level, unless that has been rewound; or null.
    const GameEvent* departure() const { return departure_ && departedAt_ <= tick_ ? &*departure_ : nullptr; }

    /// The run so far. The caller names the level.
    Replay replay() const;
    Trail trail() const;

private:
    struct Mark {
        int tick = 0;
        glm::vec3 position{};
        GameEvent::Type type = GameEvent::Type::Other;
    };

    void forgetFuture();
    void record(const Inputs& inputs);
    void note(const GameEvent& event);
    Inputs inputsAt(int tick) const;

    std::unique_ptr<Game> game_;
    StartConditions start_;
    int tick_ = 0;
    /// For each player. Those of any but the first end where that player last did something.
    std::array<std::vector<Input>, maxPlayers> inputs_;
    Keyframes keyframes_;
    std::vector<Mark> marks_;
    RuleLog ruleLog_;
    std::optional<int> checkpoint_;
    std::optional<GameEvent> departure_;
    int departedAt_ = 0;
    std::vector<GameEvent> events_;
    std::optional<Level> editedLevel_;
    Assets* assets_ = nullptr;
    bool marked_ = false;
    bool keepsKeyframes_ = true;
    /// The game has changed other than by ticking, so the past cannot be run again across this point.
    bool needsKeyframe_ = false;
};

/// Runs all of `inputs`, with no keyframes.
RunResult playThrough(Runner& runner, std::span<const Input> inputs, std::span<const Input> secondInputs = {});
/// Lets a bot play, with no keyframes, until the game ends, it gives up, or half an hour of game time has passed.
RunResult playThrough(Runner& runner, Bot& bot, Bot* partner = nullptr);

} // namespace diorama
