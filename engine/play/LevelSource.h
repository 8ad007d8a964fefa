#pragma once

#include "engine/play/GameView.h"

namespace diorama {

/// Where a `PlaySession` gets its levels from: an exported game's archive, or the editor's documents.
class LevelSource {
public:
    struct Opened {
        Level level;
        /// It has not ticked.
        std::unique_ptr<Game> game;
        bool isSandbox = false;
        int mostPlayers = 1;
    };

    LevelSource() = default;
    LevelSource(const LevelSource&) = delete;
    LevelSource& operator=(const LevelSource&) = delete;
    virtual ~LevelSource() = default;

    virtual Result<Opened> open(const std::string& path, const StartConditions& start) = 0;
    /// Called with the GL context current.
    virtual std::unique_ptr<GameView> createView(const Level& level) = 0;
};

} // namespace diorama
