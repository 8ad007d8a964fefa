#include "app/cli/Command.h"
#include "engine/kinds/Kind.h"
#include "io/level/LevelFile.h"
#include "io/project/Project.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "io/project/editor/assets/UnusedAssets.h"

namespace diorama::cli {
namespace {

/// Prints the files.
Result<> carryOut(const FileSet& changes, const Path& folder) {
    DIORAMA_CHECK(changes.writeTo(folder));
    for (const auto& [path, bytes] : changes.files) {
        if (!path.starts_with('.')) {
            printLine((bytes ? "added " : "removed ") + path);
        }
    }
    return {};
}

Result<FileSet> missingFrom(const std::shared_ptr<const FileSource>& files) {
    FileSet missing;
    for (const std::string& path : files->list("")) {
        if (kindOfFile(path) != nullptr) {
            DIORAMA_TRY(bytes, files->read(path));
            DIORAMA_TRY(level, readLevel(bytes, path));
            missing.add(stockNeededBy(level, files));
        }
    }
    return missing;
}

Result<> run(const Call& call) {
    const Path& folder = call.operands[0];
    DIORAMA_CHECK(Project::load(folder));
    const auto files = std::make_shared<FolderSource>(std::vector{folder});
    if (call.has("add")) {
        const std::string wanted = call.value("add");
        std::vector<std::string> assets = stockFiles()->list(wanted == "all" ? "" : wanted);
        if (stockFiles()->exists(wanted)) {
            assets.push_back(wanted);
        }
        if (assets.empty()) {
            return fail(Message::tr("the stock library has no such file or folder"), wanted);
        }
        DIORAMA_CHECK(carryOut(stockCopies(*files, {assets.begin(), assets.end()}), folder));
    }
    if (call.has("add-missing")) {
        DIORAMA_TRY(missing, missingFrom(files));
        DIORAMA_CHECK(carryOut(missing, folder));
    }
    if (!call.has("remove-unused") && (call.has("add") || call.has("add-missing"))) {
        return {};
    }
    Progress progress;
    DIORAMA_TRY(unused, findUnusedAssets(files, {}, progress));
    if (call.has("remove-unused")) {
        return carryOut(removalOf(unused, folder), folder);
    }
    for (const std::string& path : unused) {
        printLine(path);
    }
    return {};
}

} // namespace

Command assetsCommand() {
    return {"assets",
            {"DIR"},
            {{"add", "PATH"}, {"add-missing"}, {"remove-unused"}},
            "Lists a project's unused assets, removes them, or adds stock ones.",
            run};
}

} // namespace diorama::cli
