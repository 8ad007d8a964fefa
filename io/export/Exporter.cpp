#include "io/export/Exporter.h"

#include "engine/core/Text.h"
#include "io/archive/Archive.h"
#include "io/export/Bundle.h"
#include "io/export/WebPage.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/ProjectCheck.h"
#include "io/project/editor/ProjectFolder.h"

namespace diorama {
namespace {

Path playerPath(const ExportTarget& target) {
    return (resourceFolder() / target.player).lexically_normal();
}

Result<std::string> readResource(const std::string& name) {
    return readFile(resourceFolder() / "player" / name);
}

Result<Bundle> makeBundle(const GameInfo& info, std::string archive, const ExportTarget& target) {
    DIORAMA_TRY(player, readFile(playerPath(target)));
    Bundle bundle;
    if (target.isPage) {
        DIORAMA_TRY(layout, readResource("page.html"));
        DIORAMA_TRY(wasm, readFile(playerPath(target).replace_extension(".wasm")));
        bundle.launcher = "index.html";
        bundle.files[bundle.launcher] = WebPage{layout, info.title, info.accent, player, wasm, archive}.html();
    } else {
        std::string name = safeFileName(info.title);
        // The program must not pass for one of the other files, or for another system's.
        for (const std::string_view ending : {Archive::ending, std::string_view(".txt"), std::string_view(".exe")}) {
            if (lowerCase(name).ends_with(ending)) {
                name[name.size() - ending.size()] = ' ';
            }
        }
        bundle.launcher = name + std::string(target.programEnding);
        bundle.launcherIsProgram = true;
        bundle.files[bundle.launcher] = std::move(player);
        bundle.files[name + std::string(Archive::ending)] = std::move(archive);
    }
    DIORAMA_TRY(requirements, readResource(std::string(target.id) + ".txt"));
    DIORAMA_TRY(licences, readResource("licences.txt"));
    bundle.addNotices(info.title + "\n\n" + requirements + "\n" + licences);
    return bundle;
}

} // namespace

Result<> ExportTarget::checkPlayer() const {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(playerPath(*this), ignored)) {
        return fail(Message::tr("the player for %1 is not built yet; run %2 in Diorama's folder")
                        .arg(label)
                        .arg("scripts/build-players"));
    }
    return {};
}

std::span<const ExportTarget> exportTargets() {
    static const std::vector<ExportTarget> targets{
        {"linux", Message::verbatim("Linux"), "../../bin/diorama-player", ""},
        {"web", Message::tr("Web"), "players/diorama-player.js", "", true},
        {"windows", Message::verbatim("Windows"), "players/diorama-player.exe", ".exe", false, "wine"},
    };
    return targets;
}

const ExportTarget* findExportTarget(std::string_view id) {
    for (const ExportTarget& target : exportTargets()) {
        if (target.id == id) {
            return &target;
        }
    }
    return nullptr;
}

Result<ExportReport> exportGame(const Path& projectFolder, const Path& out, const ExportTarget& target,
                                Progress& progress) {
    DIORAMA_TRY(project, Project::load(projectFolder));
    if (project.levels.empty()) {
        return fail(Message::tr("the game has no levels"), toUtf8(projectFolder / Project::fileName));
    }
    DIORAMA_CHECK(target.checkPlayer());
    const bool isZip = lowerCase(toUtf8(out)).ends_with(".zip");
    DIORAMA_CHECK(isZip ? Bundle::checkZipIsReplaceable(out) : Result<>());
    const std::vector<Finding> findings = checkProject(projectFolder, progress);
    DIORAMA_CHECK(progress.reach(0));
    DIORAMA_CHECK(firstError(findings));

    DIORAMA_TRY(archive, packGame(assetFilesFor(projectFolder / Project::fileName), progress));
    DIORAMA_TRY(bundle, makeBundle(GameInfo(project), std::move(archive.bytes), target));
    DIORAMA_TRY(zip, inFile(toUtf8(out), bundle.zipped()));
    DIORAMA_CHECK(progress.reach(0.95));
    DIORAMA_CHECK(isZip ? writeFile(out, zip) : bundle.writeTo(out));

    ExportReport report{isZip ? Path() : out / toPath(bundle.launcher), zip.size(), std::move(archive.shares),
                        std::move(archive.warnings)};
    std::size_t rest = zip.size();
    for (const SizeShare& share : report.shares) {
        rest -= std::min(rest, share.bytes);
    }
    report.shares.insert(report.shares.begin(), {Message::tr("Player"), rest});
    for (const Finding& finding : findings) {
        report.warnings.push_back(finding.asError());
    }
    return report;
}

} // namespace diorama
