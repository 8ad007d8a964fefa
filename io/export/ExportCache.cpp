#include "io/export/ExportCache.h"

#include "engine/core/Hash.h"
#include "io/archive/Deflate.h"
#include "io/files/editor/CanonicalPath.h"
#include "io/files/editor/System.h"
#include "io/formats/BigEndian.h"

#include <algorithm>

// A file is a checksum of the rest and of the build, and then for each result its key, its size and its bytes.
namespace diorama {
namespace {

namespace fs = std::filesystem;

/// Larger results are mostly sound, which takes as long to keep as to make.
constexpr std::size_t largestResult = std::size_t{1} << 20;
constexpr std::size_t mostBytes = std::size_t{32} << 20;
constexpr std::size_t mostFiles = 8;

Path& root() {
    static Path folder;
    return folder;
}

/// Another build may pack the same files differently.
std::uint64_t buildStamp() {
    static const std::uint64_t stamp = [file = codeFile()] {
        std::error_code ignored;
        return Hasher().add(fs::file_size(file, ignored), changeTime(file).time_since_epoch().count()).value();
    }();
    return stamp;
}

std::uint64_t readHash(BigEndianReader& reader) {
    const std::uint64_t highHalf = reader.number(4);
    return highHalf << 32 | reader.number(4);
}

void dropOldFiles() {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, Path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(root(), ignored)) {
        files.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(files, std::greater());
    for (std::size_t age = mostFiles; age < files.size(); ++age) {
        fs::remove(files[age].second, ignored);
    }
}

} // namespace

void keepExportWorkIn(Path folder) {
    root() = std::move(folder);
    buildStamp(); // Now, since the library's file may be replaced while it runs.
}

ExportCache::ExportCache(const Path& project, std::string_view target) {
    if (root().empty()) {
        return;
    }
    file_ = root() / toHex(Hasher().add(toUtf8(canonicalPath(project / "")), target).value());
    const std::string bytes = readFile(file_).value_or("");
    BigEndianReader file(bytes);
    const std::uint64_t checksum = readHash(file);
    const std::string_view body = file.take(file.remaining());
    if (checksum != Hasher().add(buildStamp(), body).value()) {
        return;
    }
    for (BigEndianReader reader(body); reader.remaining() > 0 && !reader.isCutOff();) {
        const std::uint64_t key = readHash(reader);
        earlier_[key] = reader.take(reader.number(4));
    }
}

std::optional<std::string> ExportCache::find(std::uint64_t key) {
    const auto found = earlier_.find(key);
    if (found == earlier_.end()) {
        return std::nullopt;
    }
    use(key, found->second);
    return found->second;
}

void ExportCache::keep(std::uint64_t key, const std::string& result) {
    ++newResults_;
    use(key, result);
}

void ExportCache::use(std::uint64_t key, const std::string& result) {
    if (!file_.empty() && result.size() <= largestResult && usedBytes_ + result.size() <= mostBytes) {
        usedBytes_ += result.size();
        used_[key] = result;
    }
}

std::string ExportCache::remembered(std::uint64_t key, const std::function<std::string()>& make) {
    if (std::optional<std::string> known = find(key)) {
        return std::move(*known);
    }
    std::string result = make();
    keep(key, result);
    return result;
}

std::string ExportCache::deflated(std::string_view bytes) {
    return remembered(Hasher().add("deflated", bytes).value(), [&] { return tightlyDeflated(bytes); });
}

void ExportCache::save() const {
    if (file_.empty()) {
        return;
    }
    std::string body;
    for (const auto& [key, result] : used_) {
        appendBigEndian(body, key, 8);
        appendBigEndian(body, result.size(), 4);
        body += result;
    }
    std::string checksum;
    appendBigEndian(checksum, Hasher().add(buildStamp(), body).value(), 8);
    writeFile(file_, checksum + body); // If it fails, the next export only takes longer.
    dropOldFiles();
}

} // namespace diorama
