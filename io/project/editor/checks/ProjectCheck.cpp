#include "io/project/editor/checks/ProjectCheck.h"

#include "engine/kinds/AssetFault.h"
#include "engine/kinds/KindEditor.h"
#include "engine/logic/Program.h"
#include "engine/play/Difficulty.h"
#include "engine/play/GameHost.h"
#include "engine/play/hud/HudLayout.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/CarryCheck.h"
#include "io/project/editor/checks/FileChecks.h"
#include "io/project/editor/checks/GameCheck.h"
#include "io/project/editor/checks/HudCheck.h"

#include <fmt/format.h>

namespace diorama {
namespace {

std::vector<Finding> checkGameFile(AssetStore& assets) {
    const Result<Project> project = Project::read(assets.files());
    if (!project) {
        return {Finding::unreadable(project.error())};
    }
    std::vector<Finding> findings;
    if (const auto shading = assets.projectShading(); !shading) {
        findings.push_back(Finding::unreadable(shading.error()));
    }
    for (Problem& problem : checkGameKeys(*project)) {
        findings.push_back({std::string(Project::fileName), std::move(problem)});
    }
    return findings;
}

/// One that cannot be read is named by the levels that need it.
std::vector<Finding> checkHudFiles(Assets& assets) {
    std::vector<Finding> findings;
    for (const Kind* kind : allKinds()) {
        const std::string path = HudLayout::pathFor(kind->id());
        if (const Asset<Value> file = assets.exists(path) ? assets.data(path) : fail(Error())) {
            for (Problem& problem : checkHudKeys(**file)) {
                findings.push_back({path, std::move(problem)});
            }
        }
    }
    return findings;
}

std::vector<Finding> findInProjectFiles(AssetStore& assets) {
    std::vector<Finding> findings;
    const auto add = [&](std::vector<Finding> more) { std::ranges::move(more, std::back_inserter(findings)); };
    // The folders around a level that has no project may hold anything, and any amount of it.
    if (assets.exists(Project::fileName)) {
        add(checkGameFile(assets));
        add(checkLetterCase(assets));
        add(checkHudFiles(assets));
    }
    add(checkDefinitions(assets));
    add(checkSpriteFiles(assets));
    add(checkAssetSettings(assets));
    // The game's check holds all of its text against a font of its own.
    if (!gameSources(assets).game["font"].text().empty()) {
        std::erase_if(findings, [](const Finding& finding) { return finding.problem.code == "missing-characters"; });
    }
    std::ranges::stable_partition(findings, &Finding::isError);
    return findings;
}

/// As a level's check words it.
Message withFileNamed(const Finding& finding) {
    return assetFault(finding.asError());
}

/// Puts the findings of the project's files before those of its levels, less any that a level has reported.
std::vector<Finding> afterProjectFiles(AssetStore& assets, std::vector<Finding> ofLevels) {
    std::set<std::string> reported;
    for (const Finding& finding : ofLevels) {
        reported.insert(finding.problem.message.text());
    }
    std::vector<Finding> findings = findInProjectFiles(assets);
    std::erase_if(findings, [&](const Finding& finding) { return reported.contains(withFileNamed(finding).text()); });
    std::ranges::move(ofLevels, std::back_inserter(findings));
    return findings;
}

/// A level may be finishable with all its entities, and not with those of one difficulty.
void addLockoutsByDifficulty(const Level& level, Assets& assets, Progress& progress, std::vector<Problem>& problems) {
    const auto isLockout = [](const Problem& problem) { return problem.code == "unfinishable"; };
    const int count = difficultyCount(gameSources(assets).game.object());
    for (int difficulty = 1; difficulty <= count && std::ranges::none_of(problems, isLockout); ++difficulty) {
        const Level played = atDifficulty(level, difficulty);
        if (played.entities.size() == level.entities.size()) {
            continue;
        }
        for (Problem& problem : editorOf(level).check(played, assets, progress)) {
            if (isLockout(problem)) {
                problem.message = Message::tr("In difficulty %1: %2").arg(difficulty).arg(problem.message);
                problems.insert(problems.begin(), std::move(problem));
            }
        }
    }
}

void addFindings(const Result<Level>& level, const std::string& file, Assets& assets, Progress& progress,
                 std::vector<Finding>& findings) {
    if (!level) {
        findings.push_back(Finding::unreadable(level.error()));
        return;
    }
    std::vector<Problem> problems = checkLevel(*level, assets, progress);
    addLockoutsByDifficulty(*level, assets, progress, problems);
    for (Problem& problem : problems) {
        const bool hasCell = problem.cell != noCell && problem.line == 0;
        std::vector<int> cell = hasCell ? level->surface->coordinates(problem.cell) : std::vector<int>();
        findings.push_back({file, std::move(problem), std::move(cell)});
    }
}

} // namespace

std::vector<Problem> checkProjectFiles(AssetStore& assets) {
    std::vector<Problem> problems;
    // With no line of its own, which would be taken for one of the open level.
    for (const Finding& finding : findInProjectFiles(assets)) {
        problems.push_back({finding.problem.severity, finding.problem.code, withFileNamed(finding)});
    }
    return problems;
}

std::vector<Finding> checkLevelFile(const Path& path, Progress& progress) {
    AssetStore assets(assetFilesFor(path));
    std::vector<Finding> findings;
    addFindings(loadLevel(path), toUtf8(path), assets, progress, findings);
    return afterProjectFiles(assets, std::move(findings));
}

std::vector<Finding> checkListedLevel(const std::string& path, Assets& assets, Progress& progress) {
    const auto read = [&](const auto& bytes) { return readLevel(*bytes, path); };
    std::vector<Finding> findings;
    addFindings(assets.bytes(path).and_then(read), path, assets, progress, findings);
    return findings;
}

std::vector<Finding> checkProject(const Path& folder, Progress& progress) {
    AssetStore assets(assetFilesFor(folder / Project::fileName));
    return checkProject(folder, assets, progress,
                        [&](const std::string& path) { return checkListedLevel(path, assets, progress); });
}

std::vector<Finding> checkProject(const Path& folder, AssetStore& assets, Progress& progress,
                                  const std::function<std::vector<Finding>(const std::string& path)>& findingsOfLevel) {
    const Result<Project> project = Project::load(folder);
    if (!project) {
        return {Finding::unreadable(project.error())};
    }
    std::vector<Finding> findings;
    for (Problem& problem : checkGameContents(*project, assets)) {
        findings.push_back({std::string(Project::fileName), std::move(problem)});
    }
    double done = 0;
    for (const std::string& path : project->levels) {
        if (!progress.reach(done / static_cast<double>(project->levels.size()))) {
            break;
        }
        ++done;
        std::ranges::move(findingsOfLevel(path), std::back_inserter(findings));
    }
    dropDoubtsThatCarryingEnds(GameInfo(*project), assets, progress, findings);
    return afterProjectFiles(assets, std::move(findings));
}

Result<> firstError(const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) {
        if (finding.isError()) {
            return fail(finding.asError());
        }
    }
    return {};
}

} // namespace diorama
