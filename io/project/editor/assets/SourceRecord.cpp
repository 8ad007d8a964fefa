#include "io/project/editor/assets/SourceRecord.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/files/FileSource.h"
#include "io/project/editor/assets/BakeRecord.h"

namespace diorama {
namespace {

constexpr int formatVersion = 1;
constexpr std::string_view ending = ".json";

} // namespace

std::string SourceRecord::fileFor(std::string_view path) {
    return std::string(folder).append(lowerCase(path)).append(ending);
}

std::optional<SourceRecord> SourceRecord::of(const Path& project, const std::string& path) {
    const Value fields = FolderSource({project}).read(fileFor(path)).and_then(parseJson).value_or(Value());
    if (fields["source"].text().empty() || !checkFormatVersion(fields["version"], formatVersion)) {
        return std::nullopt;
    }
    SourceRecord record{path, (canonicalPath(project) / toPath(fields["source"].text())).lexically_normal(),
                        fields["as"].text(), fields["options"].object(), fields["mapping"].text()};
    for (const auto& [file, checksum] : fields["made"].object()) {
        record.checksums[file] = checksum.text();
    }
    return record;
}

std::vector<SourceRecord> SourceRecord::allIn(const Path& project) {
    const FolderSource files({project});
    std::vector<SourceRecord> records;
    for (const std::string& file : files.list(folder.substr(0, folder.size() - 1))) {
        const Result<Path> made = files.locate(file.substr(folder.size(), file.size() - folder.size() - ending.size()));
        if (auto record = made ? of(project, toUtf8(made->lexically_relative(project))) : std::nullopt) {
            records.push_back(std::move(*record));
        }
    }
    return records;
}

void SourceRecord::storeIn(FileSet& changes, const Path& project) const {
    const Path whole = canonicalPath(source);
    const Path relative = whole.lexically_relative(canonicalPath(project));
    const std::string text = toIndentedJson(
        Properties{{"as", type},
                   {"made", Properties(std::vector<Properties::Entry>(checksums.begin(), checksums.end()))},
                   {"mapping", mapping},
                   {"options", options},
                   {"source", toUtf8(relative.empty() ? whole : relative)},
                   {"version", formatVersion}});
    if (const std::string old = FolderSource({project}).read(fileFor(path)).value_or(""); old != text) {
        changes.replace(fileFor(path), old, text);
    }
}

bool SourceRecord::wasEditedIn(const Path& project) const {
    const FolderSource files({project});
    return std::ranges::any_of(checksums, [&](const auto& made) {
        const Result<std::string> bytes = files.read(made.first);
        return bytes && checksumOf(*bytes) != made.second;
    });
}

void moveSourceRecords(FileSet& rename, const Path& project) {
    FileSet changes;
    for (const auto& [from, to] : rename.moves) {
        std::optional<SourceRecord> record = SourceRecord::of(project, from);
        if (!record) {
            continue;
        }
        const bool wasEdited = record->wasEditedIn(project);
        std::map<std::string, std::string> checksums;
        for (const auto& [file, checksum] : record->checksums) {
            const auto move = rename.moves.find(file);
            const bool moves = move != rename.moves.end();
            checksums[moves ? move->second : file] =
                moves && !wasEdited ? checksumOf(*rename.files.at(move->second)) : checksum;
        }
        record->path = to;
        record->checksums = std::move(checksums);
        const std::string old = SourceRecord::fileFor(from);
        changes.replace(old, FolderSource({project}).read(old).value_or(""), std::nullopt);
        record->storeIn(changes, project);
    }
    rename.add(std::move(changes));
}

} // namespace diorama
