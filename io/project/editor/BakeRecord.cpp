#include "io/project/editor/BakeRecord.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/files/FileSource.h"
#include "io/project/editor/ProjectFolder.h"

#include <set>

namespace diorama {
namespace {

constexpr std::string_view heading =
    "# What Diorama's recipes made, and so may make again. Keep it with the project.\n";
constexpr std::size_t checksumDigits = 16;

/// A checkout may change the line ends of text, which is no edit.
std::string checksumOf(std::string bytes) {
    if (bytes.find('\0') == std::string::npos) {
        std::erase(bytes, '\r');
    }
    return toHex(hashBytes(bytes));
}

/// By path, its checksums. A merge may leave a path on two lines, and marks around them, which does no harm.
using Record = std::map<std::string, std::set<std::string>>;

Record parseRecord(std::string_view text) {
    Record record;
    for (const std::string_view line : splitLines(withoutByteOrderMark(text))) {
        if (line.size() > checksumDigits && line.find_first_not_of("0123456789abcdef") == checksumDigits) {
            record[std::string(trimmed(line.substr(checksumDigits)))].emplace(line.substr(0, checksumDigits));
        }
    }
    return record;
}

std::string writeRecord(const Record& record) {
    std::string text(heading);
    for (const auto& [path, checksums] : record) {
        for (const std::string& checksum : checksums) {
            text += checksum + "  " + path + "\n";
        }
    }
    return text;
}

} // namespace

void recordBake(FileSet& made, const Path& folder) {
    const FolderSource project({folder});
    const FolderSource stock({resourceFolder() / "stock"});
    const std::string text = project.read(bakeRecordName).value_or("");
    const Record before = parseRecord(text);
    // Any line counts, whatever its path, so that a file stays known when it is renamed.
    std::set<std::string> known;
    for (const auto& [path, checksums] : before) {
        known.insert(checksums.begin(), checksums.end());
    }

    Record after = before;
    FileSet changes;
    for (auto& [path, bytes] : made.files) {
        const std::string stockChecksum = stock.read(path).map(checksumOf).value_or("");
        // A file keeps the letter case that it has on disk, or there would be two of one name.
        const std::string name = project.locate(path)
                                     .map([&](const Path& file) { return toUtf8(file.lexically_relative(folder)); })
                                     .value_or(path);
        if (const Result<std::string> present = project.read(path)) {
            const std::string checksum = checksumOf(*present);
            if (checksum == stockChecksum || known.contains(checksum) || (bytes && checksum == checksumOf(*bytes))) {
                changes.seen[name] = hashBytes(*present);
            }
        }
        after.erase(name);
        if (bytes && checksumOf(*bytes) != stockChecksum) {
            after[name] = {checksumOf(*bytes)};
        }
        changes.files[name] = std::move(bytes);
    }
    if (after != before) {
        changes.replace(bakeRecordName, text, writeRecord(after));
    }
    made = std::move(changes);
}

} // namespace diorama
