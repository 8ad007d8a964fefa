#include "io/export/Exporter.h"

#include "engine/core/Text.h"
#include "engine/menus/MenuStyle.h"
#include "io/archive/Archive.h"
#include "io/export/Bundle.h"
#include "io/export/PassedLevels.h"
#include "io/export/ProgramIcon.h"
#include "io/export/WebPage.h"
#include "io/project/AssetStore.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/GameId.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/ProjectCheck.h"

#include <fmt/format.h>

namespace diorama {
namespace {

Result<std::string> readResource(const std::string& name) {
    return readFile(resourceFolder() / "player" / name);
}

/// The designer's own lines for the export's notices, such as the credits of borrowed art.
Result<std::string> ownNotices(const FileSource& files) {
    if (!files.exists(Bundle::noticesName)) {
        return "";
    }
    DIORAMA_TRY(text, files.read(Bundle::noticesName));
    if (Bundle::areOwnNotices(text)) {
        return ""; // An export was made into the project's own folder.
    }
    std::erase(text, '\r');
    return std::string(trimmed(withoutByteOrderMark(text))) + "\n\n";
}

Result<Bundle> makeBundle(const GameInfo& info, const Image* icon, const std::string& ownNotices, std::string archive,
                          Path playerPath, const ExportTarget& target) {
    DIORAMA_TRY(player, readFile(playerPath));
    Bundle bundle;
    if (target.isPage) {
        DIORAMA_TRY(layout, readResource("page.html"));
        DIORAMA_TRY(wasm, readFile(playerPath.replace_extension(".wasm")));
        bundle.launcher = "index.html";
        const WebPage page{
            layout, info.title, info.accent, player, wasm, archive, icon != nullptr ? iconPng(*icon, 64) : ""};
        bundle.files[bundle.launcher] = page.html();
        DIORAMA_TRY(worker, readResource("offline.js"));
        bundle.files["offline.js"] = worker;
        bundle.files["app.webmanifest"] = page.manifest();
        bundle.files["app-icon.png"] = iconPng(icon != nullptr ? *icon : page.plainIcon(), WebPage::appIconSide);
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
        DIORAMA_TRY(program, icon != nullptr && target.programEnding == ".exe" ? withIcon(std::move(player), *icon)
                                                                               : std::move(player));
        bundle.files[bundle.launcher] = std::move(program);
        bundle.files[name + std::string(Archive::ending)] = std::move(archive);
    }
    DIORAMA_TRY(requirements, readResource(std::string(target.id) + ".txt"));
    DIORAMA_TRY(licences, readResource("licences.txt"));
    bundle.addNotices(info.title + "\n\n" + requirements + "\n" + ownNotices + licences);
    return bundle;
}

} // namespace

Path ExportTarget::playerFor(const std::set<std::string>& kinds) const {
    const std::string player =
        kinds.size() == 1 ? fmt::format(fmt::runtime(playerOfKind), *kinds.begin()) : std::string(wholePlayer);
    return (resourceFolder() / player).lexically_normal();
}

Result<> ExportTarget::checkPlayer() const {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(playerFor({}), ignored)) {
        return fail(Message::tr("the player for %1 is not built yet; run %2 in Diorama's folder")
                        .arg(label)
                        .arg("scripts/build-players"));
    }
    return {};
}

bool ExportTarget::losesRightToRunInFolder() const {
    return id == "linux" && systemId() == "windows";
}

std::span<const ExportTarget> exportTargets() {
    static const std::vector<ExportTarget> targets{
        {"linux", Message::verbatim("Linux"), "../../bin/diorama-player", "", false, "", "players/diorama-player-{}"},
        {"web", Message::tr("Web"), "players/diorama-player.js", "", true, "", "players/diorama-player-{}.js"},
        {"windows", Message::verbatim("Windows"), "players/diorama-player.exe", ".exe", false, "wine",
         "players/diorama-player-{}.exe"},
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

    ExportCache cache(projectFolder, target.id);
    const std::vector<Finding> findings = checkProjectAgain(projectFolder, cache, progress);
    DIORAMA_CHECK(progress.reach(0));
    DIORAMA_CHECK(firstError(findings));
    DIORAMA_TRY(hasNewId, leaveSampleId(projectFolder));

    const auto files = assetFilesFor(projectFolder / Project::fileName);
    DIORAMA_TRY(archive, packGame(files, progress, &cache));
    returnFreedMemory(); // Or the heap keeps as much as the archive holds, while copies of it are made.
    DIORAMA_TRY(notices, ownNotices(*files));
    AssetStore assets(files);
    const std::shared_ptr<const Image> icon = pictureAt(project.settings["icon"], assets);
    DIORAMA_TRY(bundle, makeBundle(GameInfo(project), icon.get(), notices, std::move(archive.bytes),
                                   target.playerFor(archive.kinds), target));
    DIORAMA_TRY(zip, inFile(toUtf8(out), bundle.zipped(std::bind_front(&ExportCache::deflated, &cache))));
    DIORAMA_CHECK(progress.reach(0.95));
    cache.save();
    ExportReport report{isZip ? Path() : out / toPath(bundle.launcher), zip.size(), std::move(archive.shares),
                        std::move(archive.warnings)};
    if (isZip) {
        DIORAMA_CHECK(bundle.writeToZip(out, std::move(zip)));
    } else {
        std::string().swap(zip); // Only its size was wanted.
        DIORAMA_CHECK(bundle.writeToFolder(out));
    }

    std::size_t rest = report.downloadSize;
    for (const SizeShare& share : report.shares) {
        rest -= std::min(rest, share.bytes);
    }
    report.shares.insert(report.shares.begin(), {Message::tr("Player"), rest});
    if (hasNewId) {
        report.warnings.push_back({Message::tr("the game shared its “id” with the sample game, and now has its own; "
                                               "keep this change, and its players keep their progress"),
                                   std::string(Project::fileName)});
    }
    if (!isZip && target.losesRightToRunInFolder()) {
        report.warnings.push_back({Message::tr("a folder on this system cannot mark the game as a program; export it "
                                               "as a zip, which can"),
                                   bundle.launcher});
    }
    for (const Finding& finding : findings) {
        report.warnings.push_back(finding.asError());
    }
    return report;
}

} // namespace diorama
