#include "io/project/editor/assets/BakeRecord.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/files/FileSource.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/editor/ResourceFolder.h"

namespace diorama {
namespace {

class Record {
public:
    explicit Record(const Path& folder) : project_({folder}), stock_({resourceFolder() / "stock"}) {}

    const FolderSource& project() const { return project_; }

    /// Whether a recipe made the file at `path`, which holds `bytes`.
    bool knows(const std::string& path, const std::string& bytes) const {
        const std::string checksum = checksumOf(bytes);
        // After a merge, either side's checksum counts.
        return isStock(path, checksum) ||
               project_.read(bakeRecordOf(path)).value_or("").find(checksum) != std::string::npos;
    }

    /// Adds to `changes` what records that a recipe has made `bytes`, or with none, that nothing is there.
    void put(FileSet& changes, const std::string& path, const std::optional<std::string>& bytes) const {
        const std::string checksum = bytes ? checksumOf(*bytes) : "";
        const std::string entry = bakeRecordOf(path);
        changes.replace(entry, project_.read(entry).value_or(""),
                        bytes && !isStock(path, checksum) ? std::optional(checksum + "\n") : std::nullopt);
    }

private:
    bool isStock(const std::string& path, const std::string& checksum) const {
        return stock_.read(path).map(checksumOf) == checksum;
    }

    FolderSource project_;
    FolderSource stock_;
};

} // namespace

std::string bakeRecordOf(std::string_view path) {
    return std::string(bakeRecordFolder) + lowerCase(path) + ".txt";
}

std::string checksumOf(std::string bytes) {
    if (bytes.find('\0') == std::string::npos) {
        std::erase(bytes, '\r');
    }
    return toHex(hashBytes(bytes));
}

void recordBake(FileSet& made, const Path& folder) {
    const Record record(folder);
    FileSet changes;
    for (auto& [path, bytes] : made.files) {
        // A file keeps the letter case that it has on disk, or there would be two of one name.
        const Result<Path> file = record.project().locate(path);
        const std::string name = file ? toUtf8(file->lexically_relative(folder)) : path;
        const Result<std::string> present = file.and_then(readFile);
        if (present && (record.knows(path, *present) || (bytes && checksumOf(*present) == checksumOf(*bytes)))) {
            changes.seen[name] = hashBytes(*present);
        }
        record.put(changes, path, bytes);
        changes.files[name] = std::move(bytes);
    }
    made = std::move(changes);
}

void moveBakeRecords(FileSet& rename, const Path& folder) {
    const Record record(folder);
    FileSet changes;
    for (const auto& [from, to] : rename.moves) {
        const AssetType* type = assetTypeOf(from);
        const Result<std::string> bytes = record.project().read(from);
        if (type != nullptr && !type->recipes.empty() && bytes && record.knows(from, *bytes)) {
            record.put(changes, from, std::nullopt);
            record.put(changes, to, rename.files.at(to));
        }
    }
    rename.add(std::move(changes));
}

} // namespace diorama
