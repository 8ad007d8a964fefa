#include "io/project/editor/ProjectCheck.h"

#include "engine/kinds/KindEditor.h"
#include "io/level/LevelFile.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/GameCheck.h"
#include "io/project/editor/ProjectFolder.h"

#include <fmt/format.h>

namespace diorama {
namespace {

Finding unreadable(const Error& error) {
    return {error.file,
            {Problem::Severity::Error, "unreadable", error.cause, noCell, noEntity, error.line, error.column}};
}

void addFindings(const Result<Level>& level, const std::string& file, Assets& assets, Progress& progress,
                 std::vector<Finding>& findings) {
    if (!level) {
        findings.push_back(unreadable(level.error()));
        return;
    }
    for (Problem& problem : checkLevel(*level, assets, progress)) {
        const bool hasCell = problem.cell != noCell && problem.line == 0;
        std::vector<int> cell = hasCell ? level->surface->coordinates(problem.cell) : std::vector<int>();
        findings.push_back({file, std::move(problem), std::move(cell)});
    }
}

} // namespace

Error Finding::asError() const {
    const Message cause =
        cell.empty() ? problem.message
                     : Message::tr("cell %1: %2").arg(fmt::format("{}", fmt::join(cell, ", "))).arg(problem.message);
    return {cause, file, problem.line, problem.column};
}

std::vector<Finding> checkLevelFile(const Path& path, Progress& progress) {
    AssetStore assets(assetFilesFor(path));
    std::vector<Finding> findings;
    addFindings(loadLevel(path), toUtf8(path), assets, progress, findings);
    return findings;
}

std::vector<Finding> checkProject(const Path& folder, Progress& progress) {
    const Result<Project> project = Project::load(folder);
    if (!project) {
        return {unreadable(project.error())};
    }
    AssetStore assets(assetFilesFor(folder / Project::fileName));
    std::vector<Finding> findings;
    if (const auto shading = assets.projectShading(); !shading) {
        findings.push_back(unreadable(shading.error()));
    }
    for (Problem& problem : checkGameSettings(*project, assets)) {
        findings.push_back({std::string(Project::fileName), std::move(problem)});
    }
    double done = 0;
    for (const std::string& path : project->levels) {
        if (!progress.reach(done++ / static_cast<double>(project->levels.size()))) {
            break;
        }
        const auto read = [&](const std::string& bytes) { return readLevel(bytes, path); };
        addFindings(assets.files().read(path).and_then(read), path, assets, progress, findings);
    }
    return findings;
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
