#include "app/player/Stage.h"

#include "engine/kinds/Kind.h"
#include "engine/play/CellChanges.h"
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
    for (const GameEvent& event : events) {
        destination_ = event.type == GameEvent::Type::Departure ? event.destination : destination_;
    }
    return events;
}

Replay Stage::replay() const {
    return signedFor(runner_.replay(), level_, path_);
}

bool Stage::isToy() const {
    return kindOf(level_).isSandbox();
}

const Level* Stage::takeSculpture() {
    const Result<Level> sculpted =
        isToy() ? withCellChanges(level_, game().save()[cellChangesKey], kindOf(level_).schema()) : level_;
    if (!sculpted || *sculpted == lastSculpture_) {
        return nullptr;
    }
    lastSculpture_ = *sculpted;
    return &lastSculpture_;
}

} // namespace diorama
