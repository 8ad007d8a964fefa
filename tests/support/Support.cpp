#include "tests/support/Support.h"

#include "app/cli/HeadlessGl.h"
#include "engine/world/Entity.h"
#include "io/project/editor/ProjectFolder.h"

#include <cstdlib>

namespace diorama::test {

Path sourceFolder() {
    return std::filesystem::absolute(DIORAMA_SOURCE_DIR); // On Windows, that adds the drive.
}

std::optional<Path> corpusFolder() {
    if (const char* folder = std::getenv("DIORAMA_CORPUS")) {
        return folder;
    }
    WARN("Skipped: DIORAMA_CORPUS is not set");
    return std::nullopt;
}

AssetStore& stockAssets() {
    static AssetStore assets(std::make_shared<FolderSource>(std::vector{sourceFolder() / "resources/stock"}));
    return assets;
}

void createStockedProject(const Path& folder) {
    namespace fs = std::filesystem;
    must(createProject(folder, "empty"));
    fs::copy(sourceFolder() / "resources/stock", folder, fs::copy_options::recursive | fs::copy_options::skip_existing);
}

void useGl() {
    static const auto context = must(HeadlessGl::create());
}

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() / ("diorama-test-" + idText(newEntityId()))) {
    std::filesystem::create_directories(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace diorama::test
