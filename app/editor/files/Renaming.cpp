#include "app/editor/files/Renaming.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/project/editor/assets/AssetRename.h"
#include "widgets/forms/Dialogs.h"

#include <QMainWindow>

namespace diorama {
namespace {

/// A brush names an asset by its path, or by the end of it.
void followMove(Brush& brush, const std::string& from, const std::string& to) {
    const auto follow = [&](const std::string& name) {
        const bool isMoved = !name.empty() && lowerCase("/" + from).ends_with(lowerCase("/" + name));
        return isMoved ? to.substr(from.size() - name.size()) : name;
    };
    brush.asset = follow(brush.asset);
    for (Properties* names : {&brush.lastAssets, &brush.entityProperties}) {
        for (const auto& [key, value] : Properties(*names)) {
            names->set(key, value.isText() ? Value(follow(value.text())) : value);
        }
    }
    if (lowerCase(from) == "entities/" + brush.entityType + ".json") {
        brush.entityType = baseName(to);
    }
}

/// Gives a level the new names in all its history, so that no undo brings back the old ones.
void followRename(LevelSession& session, const AssetRename& rename, const Path& folder) {
    session.document().rewrite([references = rename.references, schema = session.schema()](Level& level) {
        references.update(level, schema);
    });
    for (const auto& move : rename.files.moves) {
        session.toolbox().changeBrush([&](Brush& brush) { followMove(brush, move.first, move.second); });
    }
    // The saved level has just had the same change as its file, which is therefore no news.
    const std::string path = toUtf8(session.path().lexically_relative(folder));
    const auto written = rename.files.files.find(path);
    const auto isSeen = [&](const auto& file) { return file.second == session.seenHash(); };
    if (written != rename.files.files.end() && written->second && std::ranges::any_of(rename.files.seen, isSeen)) {
        session.setSeenHash(hashBytes(*written->second));
    }
}

Result<std::string> rename(const Editor& editor, const std::string& path, const std::string& name) {
    Workspace& workspace = editor.workspace;
    Result<AssetRename> plan;
    const LevelsByPath open = workspace.openLevels();
    runWithProgress(&editor.window, Message::tr("Rename"), [&](Progress& progress) {
        plan = AssetRename::plan(workspace.folder(), path, name, open, progress);
    });
    DIORAMA_CHECK(plan);
    DIORAMA_CHECK(workspace.apply(plan->files));
    for (const auto& session : workspace.sessions()) {
        if (&session->assets() == &workspace.assets()) {
            followRename(*session, *plan, workspace.folder());
        }
    }
    workspace.followWrites();
    return plan->newPath;
}

} // namespace

Result<std::string> renameAsset(const Editor& editor, const std::string& path, const std::string& name) {
    DIORAMA_TRY(newPath, rename(editor, path, name));
    // Undo renames it back, which also reaches whatever has come to use the new name since.
    const std::size_t endingSize = newPath.size() - folderOf(path).size() - name.size();
    const auto toggle = [&editor, endingSize, present = newPath, other = path]() mutable {
        const std::size_t start = folderOf(other).size();
        return rename(editor, present, other.substr(start, other.size() - endingSize - start))
            .map([&](const std::string&) { std::swap(present, other); });
    };
    editor.workspace.history().add(Message::tr("Rename %1").arg(path), toggle);
    editor.actions.refresh();
    return newPath;
}

} // namespace diorama
