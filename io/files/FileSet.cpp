#include "io/files/FileSet.h"

#include <vector>

namespace diorama {
namespace {

namespace fs = std::filesystem;

Result<> put(const Path& path, const std::optional<std::string>& bytes) {
    if (bytes) {
        return writeFile(path, *bytes);
    }
    std::error_code error;
    fs::remove(path, error);
    if (error) {
        return fail(Message::tr("it cannot be removed: %1").arg(error.message()), toUtf8(path));
    }
    return {};
}

} // namespace

Result<> FileSet::writeTo(const Path& folder) const {
    struct Earlier {
        Path path;
        std::optional<std::string> bytes;
    };
    std::vector<Earlier> earlier;
    std::error_code ignored;
    const auto change = [&](const Path& path, const std::optional<std::string>& bytes) -> Result<> {
        std::vector<Earlier> newFolders;
        for (Path above = path.parent_path(); !above.empty() && !fs::exists(above, ignored);
             above = above.parent_path()) {
            newFolders.push_back({above, std::nullopt});
        }
        earlier.insert(earlier.end(), newFolders.rbegin(), newFolders.rend());
        Earlier file{path, std::nullopt};
        if (fs::exists(path, ignored)) {
            DIORAMA_TRY(old, readFile(path));
            file.bytes = std::move(old);
        }
        DIORAMA_CHECK(put(path, bytes));
        earlier.push_back(std::move(file));
        return {};
    };

    for (const auto& [name, bytes] : files) {
        if (!staysInside(name) || !liesWithin(folder / toPath(name), folder)) {
            return fail(Message::tr("the path leads outside %1").arg(toUtf8(folder)), name);
        }
    }
    // Removals go last, so that a power cut in between can leave a file twice but never lose one.
    Result<> outcome;
    for (const bool removing : {false, true}) {
        for (const auto& [name, bytes] : files) {
            if (outcome && bytes.has_value() != removing) {
                outcome = change(folder / toPath(name), bytes);
            }
        }
    }
    for (auto step = earlier.rbegin(); !outcome && step != earlier.rend(); ++step) {
        put(step->path, step->bytes); // The first failure is the one to report.
    }
    return outcome;
}

} // namespace diorama
