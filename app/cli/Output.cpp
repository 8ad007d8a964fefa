#include "app/cli/Output.h"

#include "engine/kinds/Kind.h"
#include "io/files/editor/FileSet.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"

namespace diorama::cli {
namespace {

bool isDesignersOwn(const Path& file) {
    const bool isLevel = kindOfFile(toUtf8(file)) != nullptr;
    if (!projectAbove(file)) {
        return isLevel && !loadLevel(file);
    }
    std::error_code ignored;
    const Path topFolder = *toPath(pathInProject(file)).begin();
    return isLevel || std::filesystem::is_directory(resourceFolder() / "stock" / topFolder, ignored);
}

} // namespace

Result<> writeResult(const Call& call, std::string bytes) {
    return writeResultTo(call, call.path("o"), std::move(bytes));
}

Result<> writeResultTo(const Call& call, const Path& path, std::string bytes) {
    const Path file = canonicalPath(path);
    const std::string present = readFile(file).value_or("");
    const bool losesNothing = present.empty() || present == bytes || file == canonicalPath(call.operands[0]);
    if (!losesNothing && !call.has("overwrite") && isDesignersOwn(file)) {
        return fail(Message::tr("there is a level or an asset of this name; --overwrite replaces it"), toUtf8(path));
    }
    return writeOutput(file, std::move(bytes));
}

} // namespace diorama::cli
