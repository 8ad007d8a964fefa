#pragma once

#include "engine/audio/Mixer.h"
#include "engine/play/Runner.h"

namespace diorama {

class GameView;

/// One level being played or shown. It is made and destroyed with the GL context current.
class Stage {
public:
    /// `view` may be one that has shown this level before, and then keeps its camera; or null.
    Stage(std::string path, const Level& level, Assets& assets, const StartConditions& start,
          std::shared_ptr<GameView> view);

    const std::string& path() const { return path_; }
    const Game& game() const { return runner_.game(); }
    Runner& runner() { return runner_; }
    const std::shared_ptr<GameView>& view() const { return view_; }
    bool isOver() const { return game().outcome() != Outcome::Unfinished; }
    bool isToy() const;
    /// The level that the player has left for, if any.
    const std::string& destination() const { return destination_; }

    /// How many ticks are due. Time that is nearly one tick counts as one, or a 60 Hz screen would judder.
    int ticksDue(double seconds);
    /// Returns what happened.
    std::span<const GameEvent> step(const Input& input);
    Replay replay() const;
    /// The toy's level, if it has changed since the last call.
    const Level* takeSculpture();

private:
    std::string path_;
    Level level_;
    Level lastSculpture_;
    std::string destination_;
    Runner runner_;
    std::shared_ptr<GameView> view_;
};

} // namespace diorama
