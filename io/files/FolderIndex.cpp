#include "io/files/FolderIndex.h"

#include "engine/core/Text.h"

#include <map>
#include <mutex>

namespace diorama {
namespace {

struct Listing {
    /// The folder's time of change. Empty while a further change could leave it the same.
    std::optional<std::filesystem::file_time_type> changed;
    /// By name in lower case.
    std::map<std::string, std::string> names;
};

struct Listings {
    std::mutex mutex;
    std::map<Path::string_type, Listing> byFolder;
    std::uint64_t scans = 0;
};

Listings& listings() {
    static Listings all;
    return all;
}

/// A file system's clock ticks: at worst each hundredth of a second, or on a memory stick every two seconds.
bool isPastItsTick(std::filesystem::file_time_type time) {
    using namespace std::chrono_literals;
    const bool isCoarse = time.time_since_epoch() % 1s == 0s;
    return std::chrono::abs(std::filesystem::file_time_type::clock::now() - time) > (isCoarse ? 2100ms : 25ms);
}

} // namespace

std::optional<Path> entryInAnyCase(const Path& folder, std::string_view name) {
    constexpr std::size_t mostFolders = 4096;
    std::error_code error;
    const auto changed = std::filesystem::last_write_time(folder, error);
    if (error) {
        return std::nullopt;
    }
    Listings& all = listings();
    const std::scoped_lock lock(all.mutex);
    if (all.byFolder.size() > mostFolders) {
        all.byFolder.clear();
    }
    Listing& listing = all.byFolder[folder.native()];
    if (listing.changed != changed) {
        ++all.scans;
        listing = {isPastItsTick(changed) ? std::optional(changed) : std::nullopt, {}};
        for (std::filesystem::directory_iterator entry(folder, error); entry != std::filesystem::directory_iterator();
             entry.increment(error)) {
            const std::string spelled = toUtf8(entry->path().filename());
            listing.names.try_emplace(lowerCase(spelled), spelled);
        }
        if (error) {
            listing.changed.reset();
        }
    }
    const auto found = listing.names.find(lowerCase(name));
    return found != listing.names.end() ? std::optional(folder / toPath(found->second)) : std::nullopt;
}

std::uint64_t folderScanCount() {
    const std::scoped_lock lock(listings().mutex);
    return listings().scans;
}

} // namespace diorama
