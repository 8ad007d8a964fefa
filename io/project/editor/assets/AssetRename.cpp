#include "io/project/editor/assets/AssetRename.h"

#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "io/files/editor/ChangedSource.h"
#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "io/project/AssetStore.h"
#include "io/project/FormerLevels.h"
#include "io/project/Project.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/BakeRecord.h"
#include "io/project/editor/assets/SourceRecord.h"

namespace diorama {
namespace {

/// The engine asks for a few files by name, and nothing in a project can redirect those.
Result<> checkNothingIsLost(const Level& before, const Level& after, AssetStore& then, AssetStore& now,
                            const std::string& path) {
    if (kindOf(after).loadAssets(after, now).size() > kindOf(before).loadAssets(before, then).size()) {
        return fail(Message::tr("the game needs this file under its present name"), path);
    }
    return {};
}

/// By a level's path in lower case: how it is, and how it will be.
using StoredLevels = std::map<std::string, std::pair<Level, Level>>;

/// A replay names its level and holds a hash of it, and a rename can change either.
void updateReplay(FileSet& changes, const std::string& path, const FileSource& files, const StoredLevels& levels) {
    const std::string text = files.read(path).value_or("");
    const Result<Replay> before = readReplay(text);
    const auto level = before ? levels.find(lowerCase(before->level)) : levels.end();
    if (level == levels.end()) {
        return;
    }
    Replay after = *before;
    for (const auto& [from, to] : changes.moves) {
        after.level = lowerCase(from) == level->first ? to : after.level;
    }
    const auto& [then, now] = level->second;
    if (then != now && checkReplayFits(*before, then)) {
        after = signedFor(after, now, after.level);
    }
    if (after != *before) {
        changes.replace(path, text, writeReplay(after));
    }
}

/// `before` is game.json as it was, and `after` with every mention of the level renamed.
std::string withFormerPath(const std::string& before, std::string after, const std::string& from,
                           const std::string& to) {
    const Result<Project> was = Project::parse(before);
    Result<Project> project = Project::parse(after);
    if (!was || !project || std::ranges::count(project->levels, to) == 0) {
        return after;
    }
    project->settings.take(formerLevelsKey);
    if (Properties table = withLevelRenamed(was->settings[formerLevelsKey].object(), from, to); !table.empty()) {
        project->settings.set(formerLevelsKey, std::move(table));
    }
    return project->write();
}

} // namespace

Result<AssetRename> AssetRename::plan(const Path& project, const std::string& path, std::string_view newName,
                                      const LevelsByPath& open, Progress& progress) {
    const Kind* kind = kindOfFile(path);
    // The tank game's formats cannot hold a space, and a dot would start the ending.
    const auto isUnfit = [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0 && c != '-' && c != '_'; };
    if (kind == nullptr && (!checkFileName(newName) || std::ranges::any_of(newName, isUnfit))) {
        return fail(Message::tr("a name can have only letters, digits, “-” and “_”"), std::string(newName));
    }
    const auto files = std::make_shared<FolderSource>(std::vector{project});
    const std::string folder = folderOf(path);
    const std::string oldStem = kind != nullptr ? path.substr(0, path.size() - kind->fileEnding().size())
                                                : folder + std::string(baseName(path));
    const std::string newStem = folder + std::string(newName);
    DIORAMA_CHECK(files->locate(path));
    AssetRename rename{newStem + path.substr(oldStem.size())};
    const std::vector<std::string> all = files->list("");
    // A mask, a sheet and a recipe belong to their asset by sharing its name.

    for (const std::string& other : all) {
        const bool sharesName = lowerCase(other).starts_with(lowerCase(oldStem) + ".") &&
                                other.find('/', oldStem.size()) == std::string::npos;
        if (kind != nullptr ? lowerCase(other) == lowerCase(path) : sharesName) {
            const std::string to = newStem + other.substr(oldStem.size());
            if (files->exists(to)) {
                return fail(Message::tr("there is a file of this name already"), to);
            }
            DIORAMA_TRY(bytes, files->read(other));
            rename.files.replace(other, bytes, std::nullopt);
            rename.files.files[to] = std::move(bytes);
            rename.files.moves[other] = to;
            rename.references.rename(other, to);
        }
    }

    AssetStore then(files);
    std::vector<std::pair<Level, Level>> levels;
    StoredLevels stored;
    const auto update = [&](const Level& before) {
        Level after = before;
        const bool changed = rename.references.update(after, editorOf(before).schemaFor(then));
        levels.emplace_back(before, after);
        return changed;
    };
    for (const std::string& other : all) {
        const bool isLevel = kindOfFile(other) != nullptr;
        if (other.ends_with(replayEnding) || (!isLevel && !AssetReferences::canRefer(other))) {
            continue;
        }
        DIORAMA_CHECK(progress.reach(0.2));
        DIORAMA_TRY(text, files->read(other));
        const auto store = [&](std::string bytes) {
            if (const auto move = rename.files.moves.find(other); move != rename.files.moves.end()) {
                rename.files.files[move->second] = std::move(bytes);
            } else {
                rename.files.replace(other, text, std::move(bytes));
            }
        };
        if (isLevel) {
            // One that cannot be read might name the asset, and would be left behind.
            DIORAMA_TRY(level, readLevel(text, other));
            if (update(level)) {
                store(writeLevel(levels.back().second));
            }
            stored[lowerCase(other)] = levels.back();
        } else if (std::string changed = text; rename.references.update(changed, other)) {
            const bool movesListedLevel = kind != nullptr && other == Project::fileName;
            store(movesListedLevel ? withFormerPath(text, changed, path, rename.newPath) : changed);
        }
    }
    for (const std::string& other : all) {
        if (other.ends_with(replayEnding)) {
            updateReplay(rename.files, other, *files, stored);
        }
    }
    moveBakeRecords(rename.files, project);
    moveSourceRecords(rename.files, project);
    for (const auto& [name, level] : open) {
        update(level);
    }
    AssetStore now(std::make_shared<ChangedSource>(files, rename.files));
    for (const auto& [before, after] : levels) {
        DIORAMA_CHECK(progress.reach(0.6));
        DIORAMA_CHECK(checkNothingIsLost(before, after, then, now, path));
    }
    return rename;
}

} // namespace diorama
