#include "app/cli/Command.h"
#include "io/export/Exporter.h"
#include "io/files/editor/System.h"
#include "io/project/Project.h"

namespace diorama::cli {
namespace {

Result<> runExport(const Call& call) {
    const Path& operand = call.operands[0];
    const Path folder = operand.filename() == Project::fileName ? operand.parent_path() : operand;
    const ExportTarget& target = *findExportTarget(call.value("target", systemId()));
    ExportReport report;
    DIORAMA_CHECK(withProgress([&](Progress& progress) {
        return exportGame(folder, call.path("o"), target, progress).map([&](ExportReport&& done) {
            report = std::move(done);
        });
    }));
    for (const Error& warning : report.warnings) {
        printLine("diorama: warning: " + warning.text(), stderr);
    }
    Properties sizes;
    for (const SizeShare& share : report.shares) {
        sizes.set(share.label.text(), share.bytes);
    }
    printFacts(call, {{"path", report.launcher.empty() ? call.value("o") : toUtf8(report.launcher)},
                      {"sizes", std::move(sizes)},
                      {"zipped_bytes", report.downloadSize}});
    return {};
}

} // namespace

Command exportCommand() {
    std::vector<std::string> targets;
    for (const ExportTarget& target : exportTargets()) {
        targets.emplace_back(target.id);
    }
    const auto isNamed = [](const std::string& path) { return !path.empty(); };
    return {"export",
            {"DIR"},
            {{"o", "OUT", {}, true, isNamed}, {"target", {}, targets}, {"json"}},
            "Writes a ready game to the folder OUT, or to one zip file if OUT ends in .zip.",
            runExport};
}

} // namespace diorama::cli
