#pragma once

#include "engine/menus/MenuStyle.h"
#include "engine/play/Campaign.h"
#include "engine/play/Replay.h"
#include "io/archive/AssetNeed.h"
#include "io/project/AssetStore.h"
#include "io/project/GameInfo.h"
#include "io/project/GameText.h"

namespace diorama {

/// A game, open: an exported one, or a project that the editor plays.
class PackedGame {
public:
    static Result<std::unique_ptr<PackedGame>> open(std::shared_ptr<const FileSource> files);
    PackedGame(std::shared_ptr<AssetStore> assets, const Project& project);

    /// For an editor, when game.json or the pictures that it names have changed. `text` is left to the caller.
    void adopt(const Project& project);

    GameText text;
    /// Gives a level that is being edited, in place of its file; or null.
    std::function<const Level*(const std::string& path)> editedLevel;

    const GameInfo& info() const { return info_; }
    AssetStore& assets() { return *assets_; }
    const MenuStyle& style() const { return style_; }

    Campaign newCampaign() const;
    /// The path of the level that a person or a replay means.
    Result<std::string> findLevel(std::string_view name) const;
    Result<Level> readLevel(const std::string& path) const;
    /// What the menus use, and what a level does.
    std::vector<AssetNeed> needsOf(std::string_view level);
    void load(const AssetNeed& need);

private:
    GameInfo info_;
    std::shared_ptr<AssetStore> assets_;
    MenuStyle style_;
};

} // namespace diorama
