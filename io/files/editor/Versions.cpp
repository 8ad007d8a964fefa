#include "io/files/editor/Versions.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/files/editor/CanonicalPath.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

// Each file has a folder, named by the hash of its path. A copy there is named "MILLISECONDS-SECONDS", for when it was
// replaced and when it was saved.
namespace diorama {
namespace {

namespace fs = std::filesystem;
namespace chrono = std::chrono;

constexpr std::size_t mostVersions = 10;
/// For one file. Its newest version is kept whatever its size.
constexpr std::uintmax_t mostBytes = std::uintmax_t{256} << 20;
/// Holds the path of the file whose versions lie beside it.
constexpr const char* ownerName = ".file";

Path& root() {
    static Path folder;
    return folder;
}

Path folderFor(const Path& file) {
    return root() / toHex(hashBytes(toUtf8(file)));
}

std::vector<Path> entriesOf(const Path& folder) {
    std::error_code ignored;
    return root().empty() ? std::vector<Path>() : std::vector<Path>(fs::directory_iterator(folder, ignored), {});
}

void sortNewestFirst(std::vector<Version>& versions) {
    std::ranges::sort(versions, std::greater(), &Version::replacedAt);
}

/// The files at or below `place` that have versions.
std::vector<Path> filesAt(const Path& place) {
    std::vector<Path> files{place};
    for (const Path& folder : entriesOf(root())) {
        const Path file = toPath(readFile(folder / ownerName).value_or(""));
        if (toUtf8(file).starts_with(toUtf8(place / ""))) {
            files.push_back(file);
        }
    }
    return files;
}

Result<> claimFolder(const Path& file) {
    const Path owner = folderFor(file) / ownerName;
    return readFile(owner) ? Result<>() : writeFile(owner, toUtf8(file));
}

void dropOldVersions(const Path& file) {
    const std::vector<Version> versions = versionsOf(file);
    std::uintmax_t bytes = 0;
    std::error_code ignored;
    for (std::size_t age = 0; age < versions.size(); ++age) {
        bytes += fs::file_size(versions[age].copy, ignored);
        if (age >= mostVersions || (age > 0 && bytes > mostBytes)) {
            fs::remove(versions[age].copy, ignored);
        }
    }
}

} // namespace

void keepVersionsIn(Path folder) {
    root() = std::move(folder);
}

Result<> keepVersion(const Path& file, std::string_view bytes) {
    if (root().empty()) {
        return {};
    }
    const Path owner = canonicalPath(file);
    auto replacedAt = chrono::floor<chrono::milliseconds>(chrono::system_clock::now());
    // Two in one millisecond, or a clock that was set back, must not disturb their order.
    if (const std::vector<Version> earlier = versionsOf(owner); !earlier.empty()) {
        replacedAt = std::max(replacedAt, earlier.front().replacedAt + chrono::milliseconds(1));
    }
    std::error_code ignored;
    const auto savedAt =
        chrono::floor<chrono::seconds>(chrono::file_clock::to_sys(fs::last_write_time(owner, ignored)));
    DIORAMA_CHECK(claimFolder(owner));
    DIORAMA_CHECK(writeFile(folderFor(owner) / fmt::format("{}-{}", replacedAt.time_since_epoch().count(),
                                                           savedAt.time_since_epoch().count()),
                            bytes));
    dropOldVersions(owner);
    return {};
}

std::vector<Version> versionsOf(const Path& file) {
    std::vector<Version> versions;
    for (const Path& copy : entriesOf(folderFor(file))) {
        const std::string name = toUtf8(copy.filename());
        const std::size_t dash = name.find('-');
        const auto replacedAt = parseNumber(std::string_view(name).substr(0, dash));
        const auto savedAt = parseNumber(std::string_view(name).substr(dash + 1));
        if (replacedAt && savedAt) {
            versions.push_back({file,
                                chrono::sys_time<chrono::milliseconds>(chrono::milliseconds(std::llround(*replacedAt))),
                                chrono::sys_seconds(chrono::seconds(std::llround(*savedAt))), copy});
        }
    }
    sortNewestFirst(versions);
    return versions;
}

std::vector<Version> versionsBelow(const Path& folder) {
    std::vector<Version> versions;
    for (const Path& file : filesAt(canonicalPath(folder))) {
        std::ranges::move(versionsOf(file), std::back_inserter(versions));
    }
    sortNewestFirst(versions);
    return versions;
}

void moveVersions(const Path& from, const Path& to) {
    const Path oldPlace = canonicalPath(from);
    std::error_code ignored;
    for (const Path& file : filesAt(oldPlace)) {
        const Path moved = file == oldPlace ? canonicalPath(to) : canonicalPath(to) / file.lexically_relative(oldPlace);
        const std::vector<Version> versions = versionsOf(file);
        if (versions.empty() || !claimFolder(moved)) {
            continue;
        }
        for (const Version& version : versions) {
            fs::rename(version.copy, folderFor(moved) / version.copy.filename(), ignored);
        }
    }
}

} // namespace diorama
