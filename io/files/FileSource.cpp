#include "io/files/FileSource.h"

#include "engine/core/Text.h"

#include <set>

namespace diorama {
namespace {

namespace fs = std::filesystem;

/// `relative` below `folder`, in the letter case that it has on disk.
std::optional<Path> spelledAsOnDisk(Path folder, std::string_view relative) {
    std::error_code error;
    for (const Path& part : toPath(relative)) {
        if (fs::exists(folder / part, error)) {
            folder /= part;
            continue;
        }
        fs::directory_iterator entry(folder, error);
        const std::string wanted = lowerCase(toUtf8(part));
        while (entry != fs::directory_iterator() && lowerCase(toUtf8(entry->path().filename())) != wanted) {
            entry.increment(error);
        }
        if (entry == fs::directory_iterator()) {
            return std::nullopt;
        }
        folder = entry->path();
    }
    return folder;
}

} // namespace

Result<Path> FolderSource::locate(std::string_view path) const {
    const auto outside = [&] { return fail(Message::tr("the path leads outside the project"), std::string(path)); };
    if (!path.empty() && !staysInside(path)) {
        return outside();
    }
    for (const Path& folder : folders_) {
        std::error_code error;
        if (const auto file = spelledAsOnDisk(folder, path); file && fs::is_regular_file(*file, error)) {
            return liesWithin(*file, folder) ? Result<Path>(*file) : outside();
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
        if (!start || !liesWithin(*start, root)) {
            continue;
        }
        std::error_code error;
        for (fs::recursive_directory_iterator entry(*start, fs::directory_options::skip_permission_denied, error);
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
