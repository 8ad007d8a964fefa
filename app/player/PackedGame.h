#pragma once

#include "engine/play/Campaign.h"
#include "engine/play/Replay.h"
#include "io/archive/AssetNeed.h"
#include "io/project/AssetStore.h"
#include "io/project/GameInfo.h"

namespace diorama {

/// An exported game, open.
class PackedGame {
public:
    static Result<std::unique_ptr<PackedGame>> open(std::shared_ptr<const FileSource> files);
    PackedGame(std::shared_ptr<const FileSource> files, const Project& project);

    const GameInfo& info() const { return info_; }
    AssetStore& assets() { return assets_; }

    Campaign newCampaign() const;
    /// The path of the level that a person or a replay means.
    Result<std::string> findLevel(std::string_view name) const;
    Result<Level> readLevel(const std::string& path) const;
    /// What the menus use, and what a level does.
    std::vector<AssetNeed> needsOf(std::string_view level);
    void load(const AssetNeed& need);

private:
    GameInfo info_;
    AssetStore assets_;
};

} // namespace diorama
