#include "io/project/editor/assets/UnusedAssets.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "io/files/editor/ChangedSource.h"
#include "io/kinds/AssetTypes.h"
#include "io/level/LevelFile.h"
#include "io/project/AssetStore.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/assets/BakeRecord.h"
#include "io/project/editor/assets/SourceRecord.h"

namespace diorama {
namespace {

/// Those that act by being there, of the kinds that the project has levels of.
PathSet activeDefinitions(const LevelsByPath& levels, Assets& assets) {
    std::set<const KindEditor*> editors;
    for (const auto& [path, level] : levels) {
        editors.insert(&editorOf(level));
    }
    PathSet paths;
    for (const KindEditor* editor : editors) {
        const Schema schema = editor->schemaFor(assets);
        for (const std::string& path :
             editor->definitionRoles().empty() ? std::vector<std::string>() : assets.list(editor->definitionFolder())) {
            if (!actsOnlyWhenPlaced(path, schema, assets)) {
                paths.insert(path);
            }
        }
    }
    return paths;
}

/// A prefab is a piece of a level as text, in which every file and type is a word.
PathSet namedInPrefabs(const FileSource& files, const std::vector<std::string>& all) {
    PathSet named;
    for (const std::string& prefab : files.list("prefabs")) {
        const std::string text = lowerCase(files.read(prefab).value_or(""));
        for (const std::string& path : all) {
            const std::string name =
                isDefinition(path) ? '"' + std::string(baseName(path)) + '"' : path.substr(folderOf(path).size());
            if (text.find(lowerCase(name)) != std::string::npos) {
                named.insert(path);
            }
        }
    }
    return named;
}

} // namespace

Result<PathSet> findUnusedAssets(const std::shared_ptr<const FileSource>& files, const LevelsByPath& open,
                                 Progress& progress) {
    DIORAMA_TRY(project, Project::read(*files));
    AssetStore assets(files);
    const std::vector<std::string> all = files->list("");

    PathSet roots = namedInPrefabs(*files, all);
    roots.insert({project.palette(), std::string(menuMoveSound), std::string(menuChooseSound)});
    LevelsByPath levels = open;
    for (const std::string& path : all) {
        if (kindOfFile(path) != nullptr && !levels.contains(path)) {
            DIORAMA_TRY(bytes, files->read(path));
            DIORAMA_TRY(level, readLevel(bytes, path));
            levels.emplace(path, std::move(level));
        } else if (assetTypeOf(path) == nullptr && !isCompanion(assets, path)) {
            roots.insert(path);
        }
    }
    for (const auto& [path, level] : levels) {
        roots.merge(filesNamedBy(level, assets));
    }

    roots.merge(activeDefinitions(levels, assets));

    // A game loads some things for each definition that is there, so the idle ones must be out of its sight.
    const AssetLinks links(*files);
    const PathSet named = links.reachedFrom(roots);
    FileSet idle;
    for (const std::string& path : all) {
        if (isDefinition(path) && !named.contains(path)) {
            idle.files[path] = std::nullopt;
        }
    }
    roots.merge(filesReadBy(std::make_shared<ChangedSource>(files, idle), [&](Assets& rest) {
        for (const auto& [path, level] : levels) {
            if (progress.reach(0.5)) {
                kindOf(level).loadAssets(level, rest);
            }
        }
    }));
    DIORAMA_CHECK(progress.reach(0.9));

    const PathSet used = links.reachedFrom(roots);
    PathSet unused;
    for (const std::string& path : all) {
        const bool isAsset =
            path.find('/') != std::string::npos && assetTypeOf(path) != nullptr && !isCompanion(assets, path);
        if (isAsset && !used.contains(path)) {
            unused.insert(path);
        }
    }
    return unused;
}

FileSet removalOf(const PathSet& assets, const Path& project) {
    const FolderSource files({project});
    const AssetLinks links(files);
    PathSet doomed;
    for (const std::string& asset : assets) {
        doomed.merge(links.filesOf(asset));
    }
    // The model behind a baked sprite goes with it, unless another recipe names that too.
    PathSet others;
    for (const std::string& path : files.list("")) {
        if (!doomed.contains(path) && !path.starts_with("sprites/models/")) {
            others.insert(path);
        }
    }
    const PathSet kept = links.reachedFrom(others, [&](const std::string& path) { return doomed.contains(path); });
    for (const std::string& path : links.reachedFrom(doomed)) {
        if (path.starts_with("sprites/models/") && !kept.contains(path)) {
            doomed.insert(path);
        }
    }
    FileSet removal;
    for (const std::string& path : doomed) {
        for (const std::string& file : {path, SourceRecord::fileFor(path), bakeRecordOf(path)}) {
            if (const Result<std::string> bytes = files.read(file)) {
                removal.replace(file, *bytes, std::nullopt);
            }
        }
    }
    return removal;
}

} // namespace diorama
