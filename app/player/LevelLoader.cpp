#include "app/player/LevelLoader.h"

#include "engine/kinds/Kind.h"

namespace diorama {

void LevelLoader::begin(const std::string& path) {
    needs_ = game_.needsOf(path);
    loaded_ = 0;
    hasShownBar_ = false;
}

// The bar is drawn once before the work starts, and once, full, before the level is built.
bool LevelLoader::proceed(Platform& platform) {
    constexpr double secondsPerFrame = 0.03;
    if (!hasShownBar_) {
        hasShownBar_ = true;
        return false;
    }
    if (loaded_ == needs_.size()) {
        return true;
    }
    const double until = platform.frame().seconds + secondsPerFrame;
    while (loaded_ < needs_.size() && platform.frame().seconds < until) {
        game_.load(needs_[loaded_]);
        ++loaded_;
    }
    return false;
}

Result<LevelSource::Opened> LevelLoader::open(const std::string& path, const StartConditions& start) {
    DIORAMA_TRY(level, game_.readLevel(path));
    const Kind& kind = kindOf(level);
    DIORAMA_TRY(game, kind.begin(level, game_.assets(), start));
    if (kind.isSandbox()) {
        game = saves_.restoreSandbox(path, std::move(game));
        game->welcomeBack(start);
    }
    return Opened{std::move(level), std::move(game), kind.isSandbox(), kind.mostPlayers()};
}

std::unique_ptr<GameView> LevelLoader::createView(const Level& level) {
    return kindOf(level).createGameView(game_.assets());
}

} // namespace diorama
