#pragma once

#include "engine/play/Game.h"

namespace diorama {

/// Copies of a game along a run, from which any tick is reached by running the inputs again.
///
/// There are never more than `most`: they lie close together around the present, and ever further apart away from it.
/// An edit or a cheat cannot be run again, so each begins a new stretch with a copy of its own. When there are too many
/// stretches, one that is short and old is forgotten, and its ticks can no longer be reached.
class Keyframes {
public:
    static constexpr std::size_t most = 100;
    static constexpr std::size_t mostStretches = 50;

    struct Keyframe {
        int tick = 0;
        std::shared_ptr<const Game> game;
    };

    /// The game is at the start of the run, or has changed other than by ticking. No copy is later than `tick`.
    void beginStretch(int tick, const Game& game);
    /// Keeps a copy of the game at `tick` unless there is one shortly before. Copies far from `present` make room.
    void offer(int tick, const Game& game, int present);
    void forgetAfter(int tick);

    /// `wanted`, or if that is forgotten, the next tick that is not on the way from `present`.
    int reachable(int wanted, int present) const;
    /// The copy from which to run to `tick`, which is reachable.
    const Keyframe& before(int tick) const;
    std::size_t size() const;

private:
    struct Stretch {
        /// Never empty.
        std::vector<Keyframe> keyframes;
        /// The tick at which the next edit or cheat came, if one did.
        std::optional<int> end;

        int start() const { return keyframes.front().tick; }
    };

    /// The last stretch that starts at or before `tick`.
    std::size_t stretchAt(int tick) const;
    void dropStretch(int present);
    void dropKeyframe(int present);

    std::vector<Stretch> stretches_;
};

} // namespace diorama
