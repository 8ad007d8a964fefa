#include "io/merge/FileMerge.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/level/LevelFile.h"
#include "io/merge/Alignment.h"
#include "io/merge/ConflictMarks.h"
#include "io/merge/LevelMerge.h"
#include "io/merge/ValueMerge.h"
#include "io/project/Project.h"

#include <algorithm>

namespace diorama {
namespace {

bool isProjectFile(std::string_view name) {
    return name.substr(folderOf(name).size()) == Project::fileName;
}

Error naming(const FileState& file, Error error) {
    error.file = file.name;
    return error;
}

Result<Value> readProjectFile(const FileState& file) {
    if (file.bytes.empty()) {
        return Value(Properties());
    }
    DIORAMA_CHECK(inFile(file.name, Project::parse(file.bytes)));
    return parseJson(file.bytes);
}

/// `model` is null for the first file that is read.
Result<Level> readState(const FileState& file, std::string_view name, const Level* model) {
    if (file.bytes.empty() && model != nullptr) {
        return kindOf(*model).schema().emptyLevel(model->kind, model->surface);
    }
    DIORAMA_CHECK(inFile(file.name, refuseConflictMarks(file.bytes)));
    return (model != nullptr ? readLevelLike(*model, file.bytes, name) : readLevel(file.bytes, name))
        .map_error([&](const Error& error) { return naming(file, error); });
}

/// A side whose own file says the same keeps its layout.
template <class T>
std::string bytesOf(const T& merged, ThreeWay<T> states, ThreeWay<FileState> files, std::string (*write)(const T&)) {
    for (const Side side : {Side::Ours, Side::Theirs}) {
        if (merged == states.of(side)) {
            return files.of(side).bytes;
        }
    }
    return write(merged);
}

Result<MergedFile> mergeProjectFiles(ThreeWay<FileState> files) {
    DIORAMA_TRY(base, readProjectFile(files.base));
    DIORAMA_TRY(ours, readProjectFile(files.ours));
    DIORAMA_TRY(theirs, readProjectFile(files.theirs));
    const ThreeWay states{base, ours, theirs};
    const Value ourWay = mergeValues(states, Side::Ours);
    const Value theirWay = mergeValues(states, Side::Theirs);
    if (ourWay == theirWay) {
        return MergedFile{bytesOf(ourWay, states, files, toIndentedJson)};
    }
    return MergedFile{withConflictMarks(toIndentedJson(ourWay), toIndentedJson(theirWay)),
                      differences(ourWay.object(), theirWay.object())};
}

} // namespace

Result<std::string> nameToReadAs(std::string_view given, std::span<const FileState> files) {
    std::vector<std::string_view> names{given};
    for (const FileState& file : files) {
        names.emplace_back(file.name);
    }
    for (const std::string_view name : names) {
        if (kindOfFile(name) != nullptr || isProjectFile(name)) {
            return std::string(name);
        }
    }
    for (const FileState& file : files) {
        const Value json = parseJson(file.bytes).value_or(Value());
        if (json["levels"].isList()) {
            return std::string(Project::fileName);
        }
        for (const Kind* kind : allKinds()) {
            const auto hasObjects = [](const Level& level) { return !level.entities.empty(); };
            if (kind->textFormat() != nullptr ? kind->textFormat()->read(file.bytes).map(hasObjects).value_or(false)
                                              : json["kind"].text() == kind->id()) {
                return std::string(kind->fileEnding());
            }
        }
    }
    return fail(Message::tr("this is neither a level nor a game.json"),
                std::string(given.empty() ? names.back() : given));
}

Result<MergedFile> mergeFiles(ThreeWay<FileState> files, std::string_view name, Assets& assets) {
    for (const Side side : {Side::Ours, Side::Theirs}) {
        if (files.of(side).bytes.empty()) {
            return fail(Message::tr("the file is empty"), files.of(side).name);
        }
    }
    if (isProjectFile(name)) {
        return mergeProjectFiles(files);
    }
    // Two branches that each add the file have no base. It is then an empty level of our size.
    DIORAMA_TRY(first, readState(files.base.bytes.empty() ? files.ours : files.base, name, nullptr));
    DIORAMA_TRY(base, files.base.bytes.empty() ? readState(files.base, name, &first) : first);
    DIORAMA_TRY(ours, readState(files.ours, name, &base));
    DIORAMA_TRY(theirs, readState(files.theirs, name, &base));
    const ThreeWay states{base, ours, theirs};
    const Level ourWay = mergeLevels(states, Side::Ours);
    Level theirWay = mergeLevels(states, Side::Theirs);
    if (!theirWay.lines.empty()) {
        theirWay = withIdsOf(ourWay, theirWay);
    }
    MergedFile merged{.conflicts = disputes(ourWay, theirWay, cellNamesOf(ourWay, assets))};
    merged.bytes = merged.conflicts.empty() ? bytesOf(ourWay, states, files, writeLevel)
                                            : withConflictMarks(writeLevel(ourWay), writeLevel(theirWay));
    return merged;
}

Result<ComparedFiles> compareFiles(const FileState& before, const FileState& after, std::string_view name,
                                   Assets& assets) {
    if (isProjectFile(name)) {
        DIORAMA_TRY(was, readProjectFile(before));
        DIORAMA_TRY(is, readProjectFile(after));
        return ComparedFiles{differences(was.object(), is.object())};
    }
    const bool isAdded = before.bytes.empty();
    DIORAMA_TRY(first, readState(isAdded ? after : before, name, nullptr));
    DIORAMA_TRY(second, readState(isAdded ? before : after, name, &first));
    const Level& was = isAdded ? second : first;
    const Level& is = isAdded ? first : second;
    return ComparedFiles{differences(was, is, cellNamesOf(is, assets)), was, is};
}

Result<Level> readLevelLike(const Level& model, std::string_view bytes, std::string_view name) {
    DIORAMA_TRY(level, readLevel(bytes, name));
    // An id that the file spells out is the thing's own, even if it once came of its place.
    const bool spellsIds = level.lines.empty() && std::none_of(level.entities.begin(), level.entities.end(),
                                                               [&, place = std::size_t{0}](const Entity&) mutable {
                                                                   place = bytes.find("\"id\"", place + 1);
                                                                   return place == std::string_view::npos;
                                                               });
    return spellsIds ? std::move(level) : withIdsOf(model, std::move(level));
}

Result<Level> readOurSide(std::string_view bytes, std::string_view name) {
    const std::optional<std::string> ours = sideOfConflict(bytes, Side::Ours);
    if (ours && readLevel(*sideOfConflict(bytes, Side::Theirs), name)) {
        if (Result<Level> level = readLevel(*ours, name)) {
            return level;
        }
    }
    return readLevel(bytes, name);
}

} // namespace diorama
