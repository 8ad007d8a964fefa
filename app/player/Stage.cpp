#include "app/player/Stage.h"

#include "engine/kinds/Kind.h"
#include "io/level/ReplayFile.h"

namespace diorama {

Stage::Stage(std::string path, const Level& level, Assets& assets, const StartConditions& start,
             std::shared_ptr<GameView> view)
    : path_(std::move(path)), level_(level), lastSculpture_(level),
      runner_(kindOf(level).createGame(level, assets, start), start), view_(std::move(view)) {
    runner_.forgoKeyframes();
    if (!view_) {
        view_ = kindOf(level).createGameView(assets);
    }
}

int Stage::ticksDue(double seconds) {
    constexpr double tick = 1.0 / ticksPerSecond;
    return std::abs(seconds - tick) < 0.1 * tick ? 1 : runner_.ticksDue(seconds);
}

std::span<const GameEvent> Stage::step(const Input& input) {
    const std::span<const GameEvent> events = runner_.step(input);
    view_->notice(events, game());
    return events;
}

Replay Stage::replay() const {
    return signedFor(runner_.replay(), level_, path_);
}

const Level* Stage::takeSculpture() {
    if (!isToy() || *game().sculpted() == lastSculpture_) {
        return nullptr;
    }
    lastSculpture_ = *game().sculpted();
    return &lastSculpture_;
}

} // namespace diorama
