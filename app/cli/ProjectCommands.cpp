#include "app/cli/Command.h"
#include "engine/core/Json.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/ProjectCheck.h"

#include <fmt/format.h>

namespace diorama::cli {
namespace {

Properties factsOf(const Finding& finding) {
    const Problem& problem = finding.problem;
    Properties facts{{"code", problem.code},
                     {"file", finding.file},
                     {"message", problem.message.text()},
                     {"severity", finding.isError() ? "error" : "warning"}};
    if (problem.line > 0) {
        facts.set("line", problem.line);
    }
    if (problem.column > 0) {
        facts.set("column", problem.column);
    }
    if (!finding.cell.empty()) {
        facts.set("cell", finding.cell.size() == 1 ? Value(finding.cell.front())
                                                   : Value::List(finding.cell.begin(), finding.cell.end()));
    }
    return facts;
}

Result<> check(const Call& call) {
    const Path& path = call.operands[0];
    std::vector<Finding> findings;
    DIORAMA_CHECK(withProgress([&](Progress& progress) {
        const bool isProject = std::filesystem::is_directory(path) || path.filename() == Project::fileName;
        findings = isProject ? checkProject(path.filename() == Project::fileName ? path.parent_path() : path, progress)
                             : checkLevelFile(path, progress);
        return Result<>();
    }));
    Value::List problems;
    for (const Finding& finding : findings) {
        problems.emplace_back(factsOf(finding));
        if (!call.has("json")) {
            printLine(fmt::format("{}: {} [{}]", finding.isError() ? "error" : "warning", finding.asError().text(),
                                  finding.problem.code));
        }
    }
    if (call.has("json")) {
        printFacts(call, {{"problems", std::move(problems)}});
    } else if (findings.empty()) {
        printLine("No problems.");
    }
    return firstError(findings);
}

} // namespace

Command newCommand() {
    return {"new",
            {"DIR"},
            {{"template", {}, templateNames()}},
            "Makes a project: the sample game, one kind's part of it, or an empty one.",
            [](const Call& call) { return createProject(call.operands[0], call.value("template", "sample")); }};
}

Command checkCommand() {
    return {"check",
            {"PATH"},
            {{"json"}},
            "Lists the problems of a level or a project; status 1 if any is an error.",
            check};
}

} // namespace diorama::cli
