#pragma once

#include "app/player/Saves.h"
#include "engine/play/LevelSource.h"

namespace diorama {

/// Gets an exported game's levels ready a little in each frame, and opens them as their player left them.
class LevelLoader final : public LevelSource {
public:
    LevelLoader(PackedGame& game, Saves& saves) : game_(game), saves_(saves) {}

    void begin(const std::string& path);
    /// Loads assets for part of a frame by the platform's clock. Returns whether the level can now be opened.
    bool proceed(Platform& platform);
    /// From 0 to 1.
    float progress() const { return static_cast<float>(loaded_ + 1) / static_cast<float>(needs_.size() + 1); }

    Result<Opened> open(const std::string& path, const StartConditions& start) override;
    std::unique_ptr<GameView> createView(const Level& level) override;

private:
    PackedGame& game_;
    Saves& saves_;
    std::vector<AssetNeed> needs_;
    std::size_t loaded_ = 0;
    bool hasShownBar_ = false;
};

} // namespace diorama
