#include "app/python/Reports.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/play/Runner.h"
#include "io/export/Exporter.h"
#include "io/files/editor/CanonicalPath.h"
#include "io/import/Import.h"
#include "io/import/SourceKind.h"
#include "io/import/sprite/SpriteBake.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/JsonChange.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/BakeRecord.h"
#include "io/project/editor/checks/ProjectCheck.h"
#include "io/recipes/Bake.h"

#include <fmt/format.h>

namespace diorama::python {
namespace {

Value factsOf(const Finding& finding) {
    const Problem& problem = finding.problem;
    return Properties{{"severity", finding.isError() ? "error" : "warning"},
                      {"code", problem.code},
                      {"message", problem.message.text()},
                      {"file", finding.file},
                      {"line", problem.line},
                      {"cell", Value::List(finding.cell.begin(), finding.cell.end())}};
}

} // namespace

Value checkOpenLevel(const OpenLevel& level) {
    Progress progress;
    const Surface& surface = *level.level().surface;
    Value::List found;
    for (const Problem& problem : checkLevel(level.level(), *level.assets(), progress)) {
        found.push_back(
            factsOf({{}, problem, problem.cell != noCell ? surface.coordinates(problem.cell) : std::vector<int>()}));
    }
    return found;
}

Value checkFolder(const Path& project) {
    Progress progress;
    Value::List found;
    for (const Finding& finding : checkProject(project, progress)) {
        found.push_back(factsOf(finding));
    }
    return found;
}

Result<std::unique_ptr<Game>> beginGame(const OpenLevel& level, const StartConditions& start) {
    const Kind& kind = kindOf(level.level());
    if (const std::vector<Error> errors = kind.loadAssets(level.level(), *level.assets()); !errors.empty()) {
        return fail(errors.front());
    }
    return kind.begin(level.level(), *level.assets(), start);
}

Result<Value> autoplay(const OpenLevel& level, const StartConditions& start, int players) {
    const auto bot = editorOf(level.level()).createBot();
    if (!bot) {
        return fail(Message::tr("this kind of level has nothing to win"));
    }
    if (players < 1 || players > kindOf(level.level()).mostPlayers()) {
        return refuse(fmt::format("this kind of level is not for {} players", players));
    }
    const auto partner = players == 2 ? editorOf(level.level()).createPartner() : nullptr;
    DIORAMA_TRY(game, beginGame(level, start));
    Runner runner(std::move(game), start);
    const RunResult result = playThrough(runner, *bot, partner.get());
    return Properties{{"outcome", result.outcomeName()},      {"ticks", result.ticks},
                      {"state", toHex(result.state)},         {"counters", result.counters},
                      {"hurts", runner.trail().hurts.size()}, {"deaths", runner.trail().deaths.size()}};
}

Result<std::uint64_t> saveLevel(const Level& level, const Path& file, std::optional<std::uint64_t> seen,
                                bool overwrites) {
    if (kindOfFile(toUtf8(file)) != &kindOf(level)) {
        return fail(Message::tr("this level's name must end in %1").arg(kindOf(level).fileEnding()), toUtf8(file));
    }
    const Path real = canonicalPath(file);
    const Path folder = projectAbove(real).value_or(real.parent_path());
    const std::string name = toUtf8(real.lexically_relative(folder));
    FileSet change{.files = {{name, writeLevel(level)}}, .overwrites = overwrites};
    if (seen) {
        change.seen[name] = *seen;
    }
    DIORAMA_CHECK(change.writeTo(folder));
    return hashBytes(*change.files[name]);
}

Result<> changeProject(const Path& folder, const Properties& changes) {
    DIORAMA_TRY(before, Project::load(folder));
    Properties keys = parseJson(before.write())->takeObject();
    for (const auto& [key, value] : changes) {
        keys.take(key);
        if (!value.isNull()) {
            keys.set(key, value);
        }
    }
    DIORAMA_TRY(after, Project::parse(toJson(keys)));
    DIORAMA_TRY(files, projectChange(folder, before, after));
    return files.writeTo(folder);
}

Result<Value> importFile(const Path& project, const Path& file, const Value& request, const Properties& options) {
    const std::string& wanted = request["as"].text();
    DIORAMA_TRY(types, wanted.empty() ? importTypesFor(file) : std::vector{findImportType(wanted)});
    if (types.front() == nullptr) {
        return refuse(fmt::format("nothing can be imported as “{}”", wanted));
    }
    const ImportType& type = *types.front();
    std::vector<PropertySpec> specs = type.options;
    specs.insert(specs.end(), type.sourceOptions.begin(), type.sourceOptions.end());
    DIORAMA_CHECK(checkValues(specs, options));
    Progress progress;
    DIORAMA_TRY(source, Import::open(file, type, progress));
    DIORAMA_TRY(plan, source.plan({project, request["name"].text(), request["overwrite"].flag(), options}, progress));
    DIORAMA_CHECK(plan.write());
    Value::List warnings;
    for (const Message& warning : plan.warnings) {
        warnings.emplace_back(warning.text());
    }
    return Properties{{"path", plan.path}, {"warnings", std::move(warnings)}};
}

Result<Value> exportProject(const Path& project, const Path& out, const std::string& target) {
    const ExportTarget* found = findExportTarget(target);
    if (found == nullptr) {
        return refuse(fmt::format("there is no target “{}”", target));
    }
    Progress progress;
    DIORAMA_TRY(report, exportGame(project, out, *found, progress));
    Value::List warnings;
    for (const Error& warning : report.warnings) {
        warnings.emplace_back(warning.text());
    }
    return Properties{{"path", toUtf8(report.launcher.empty() ? out : report.launcher)},
                      {"warnings", std::move(warnings)}};
}

Result<Value> bake(const Path& project, const std::string& recipe, bool overwrites) {
    AssetStore assets(assetFilesFor(project));
    DIORAMA_CHECK(assets.projectShading());
    DIORAMA_TRY(made, bakeRecipe(assets, recipe, allRecipeTypes()));
    Value::List paths;
    for (const auto& [path, bytes] : made.files) {
        if (bytes) {
            paths.emplace_back(path);
        }
    }
    recordBake(made, project);
    made.overwrites = overwrites;
    DIORAMA_CHECK(made.writeTo(project));
    return paths;
}

} // namespace diorama::python
