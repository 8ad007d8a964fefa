#include "io/files/FileSource.h"

#include "io/files/FolderIndex.h"

#include <set>

namespace diorama {
namespace {

namespace fs = std::filesystem;

struct Found {
    Path path;
    bool isInside = true;
};

/// `relative` below `root`, in the letter case that it has on disk. It has no "..", so only a symlink can lead out.
std::optional<Found> spelledAsOnDisk(const Path& root, std::string_view relative) {
    std::error_code error;
    Path path = root;
    bool isLinked = false;
    for (const Path& part : toPath(relative)) {
        std::optional<Path> entry = path / part;
        fs::file_status status = fs::symlink_status(*entry, error);
        if (!fs::exists(status)) {
            entry = entryInAnyCase(path, toUtf8(part));
            if (!entry) {
                return std::nullopt;
            }
            status = fs::symlink_status(*entry, error);
        }
        isLinked = isLinked || fs::is_symlink(status);
        path = std::move(*entry);
    }
    return Found{path, !isLinked || liesWithin(path, root)};
}

} // namespace

Result<Path> FolderSource::locate(std::string_view path) const {
    const auto outside = [&] { return fail(Message::tr("the path leads outside the project"), std::string(path)); };
    if (!path.empty() && !staysInside(path)) {
        return outside();
    }
    for (const Path& folder : folders_) {
        std::error_code error;
        if (const auto file = spelledAsOnDisk(folder, path); file && fs::is_regular_file(file->path, error)) {
            return file->isInside ? Result<Path>(file->path) : outside();
        }
    }
    return fail(Message::tr("there is no such file"), std::string(path));
}

Result<std::string> FolderSource::read(std::string_view path) const {
    DIORAMA_TRY(file, locate(path));
    return readFile(file).map_error([&](const Error& error) { return Error{error.cause, std::string(path)}; });
}

std::vector<std::string> FolderSource::list(std::string_view folder) const {
    std::set<std::string> paths;
    for (const Path& root : folders_) {
        const auto start = folder.empty() || staysInside(folder) ? spelledAsOnDisk(root, folder) : std::nullopt;
        if (!start || !start->isInside) {
            continue;
        }
        std::error_code error;
        for (fs::recursive_directory_iterator entry(start->path, fs::directory_options::skip_permission_denied, error);
             entry != fs::recursive_directory_iterator(); entry.increment(error)) {
            if (toUtf8(entry->path().filename()).starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file(error)) {
                paths.insert(toUtf8(entry->path().lexically_relative(root)));
            }
        }
    }
    return {paths.begin(), paths.end()};
}

} // namespace diorama
