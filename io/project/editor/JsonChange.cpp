#include "io/project/editor/JsonChange.h"

#include "engine/core/Json.h"
#include "io/files/FileSource.h"

namespace diorama {
namespace {

/// Changes `theirs` as `base` was changed to `mine`, and returns whether that undid nothing of their own.
bool mergeInto(Properties& theirs, const Properties& base, const Properties& mine) {
    Properties keys = base;
    for (const auto& [key, value] : mine) {
        keys.set(key, value);
    }
    bool isClean = true;
    for (const auto& [key, ignored] : keys) {
        if (mine[key] == base[key] || mine[key] == theirs[key]) {
            continue;
        }
        if (mine[key].isObject() && theirs[key].isObject()) {
            Properties inner = theirs[key].object();
            isClean = mergeInto(inner, base[key].object(), mine[key].object()) && isClean;
            theirs.set(key, std::move(inner));
            continue;
        }
        isClean = isClean && theirs[key] == base[key];
        if (mine.contains(key)) {
            theirs.set(key, mine[key]);
        } else {
            theirs.take(key);
        }
    }
    return isClean;
}

} // namespace

Result<FileSet> jsonChange(const Path& folder, const std::string& path, const Properties& before,
                           const Properties& after) {
    const FolderSource files({folder});
    if (!files.exists(path)) {
        return FileSet{{{path, toIndentedJson(after)}}};
    }
    DIORAMA_TRY(text, files.read(path));
    DIORAMA_TRY(present, inFile(path, parseJson(text)));
    DIORAMA_CHECK(inFile(path, checkFormatVersion(present["version"], after["version"].integer(1))));
    Properties merged = present.object();
    const bool isClean = mergeInto(merged, before, after);
    FileSet change;
    if (merged != present.object()) {
        change.replace(path, isClean ? text : toIndentedJson(before), toIndentedJson(merged));
    }
    return change;
}

Result<FileSet> projectChange(const Path& folder, const Project& before, const Project& after) {
    const auto keysOf = [](const Project& project) {
        return parseJson(project.write()).value_or(Value()).takeObject();
    };
    return jsonChange(folder, std::string(Project::fileName), keysOf(before), keysOf(after));
}

} // namespace diorama
