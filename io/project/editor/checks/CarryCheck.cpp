#include "io/project/editor/checks/CarryCheck.h"

#include "engine/kinds/KindEditor.h"
#include "engine/logic/Program.h"
#include "engine/play/Runner.h"

namespace diorama {
namespace {

bool isDoubt(const Problem& problem) {
    return problem.code == "unproven" || problem.code == "low-ammo";
}

bool carriesAnything(const GameInfo& info) {
    return info.settings["carry"].flag() || !info.settings[logic::countersKey].isNull();
}

bool bringsAnything(const StartConditions& start) {
    return !start.belongings.empty() || !start.counters.empty();
}

} // namespace

void dropDoubtsThatCarryingEnds(const GameInfo& info, Assets& assets, Progress& progress,
                                std::vector<Finding>& findings) {
    if (!carriesAnything(info) || std::ranges::none_of(findings, isDoubt, &Finding::problem)) {
        return;
    }
    const auto dropDoubts = [&](const Replay& replay) {
        std::erase_if(findings, [&](const Finding& finding) {
            return bringsAnything(replay.start) && replay.result.outcome == Outcome::Won &&
                   finding.file == replay.level && isDoubt(finding.problem);
        });
    };
    CampaignRun::play(info, readGameLevels(info, assets), assets, {.report = dropDoubts}, progress);
}

void CarryCheck::dropDoubts(const Level& level, AssetStore& assets, Progress& progress,
                            std::vector<Problem>& problems) {
    if (std::ranges::none_of(problems, isDoubt)) {
        return;
    }
    const GameInfo info(Project::read(assets.files()).value_or(Project()));
    if (!carriesAnything(info) || std::ranges::count(info.levels, path_) == 0) {
        return;
    }
    if (!arrival_) {
        const Result<CampaignRun> run =
            CampaignRun::play(info, readGameLevels(info, assets), assets, {.until = path_}, progress);
        if (!run) {
            return;
        }
        arrival_ = run->campaign.arrivalAt(path_);
    }
    Result<std::unique_ptr<Game>> game = kindOf(level).begin(level, assets, *arrival_);
    const std::unique_ptr<Bot> bot = editorOf(level).createBot();
    if (game && bot && bringsAnything(*arrival_) && !progress.cancelled()) {
        Runner runner(std::move(*game), *arrival_);
        if (playThrough(runner, *bot).outcome == Outcome::Won) {
            std::erase_if(problems, isDoubt);
        }
    }
}

} // namespace diorama
