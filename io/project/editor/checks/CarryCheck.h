#pragma once

#include "io/project/AssetStore.h"
#include "io/project/editor/checks/CampaignRun.h"
#include "io/project/editor/checks/Finding.h"

namespace diorama {

/// A level's own check starts the player with nothing from earlier levels. Where it has doubts, and the bot wins the
/// level with what it brings there, those doubts go. This does so for the findings of a whole game.
void dropDoubtsThatCarryingEnds(const GameInfo& info, Assets& assets, Progress& progress,
                                std::vector<Finding>& findings);

/// The same for one level that is being edited. It plays the levels before that one only once.
class CarryCheck {
public:
    /// `path` is the level's, from its project.
    explicit CarryCheck(std::string path) : path_(std::move(path)) {}

    void dropDoubts(const Level& level, AssetStore& assets, Progress& progress, std::vector<Problem>& problems);

private:
    std::string path_;
    std::optional<StartConditions> arrival_;
};

} // namespace diorama
