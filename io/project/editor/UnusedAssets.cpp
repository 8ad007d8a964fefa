#include "io/project/editor/UnusedAssets.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "io/files/editor/ChangedSource.h"
#include "io/kinds/AssetTypes.h"
#include "io/level/LevelFile.h"
#include "io/project/AssetStore.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/BakeRecord.h"
#include "io/project/editor/SourceRecord.h"

namespace diorama {
namespace {

/// The definitions that do nothing until one of their type is placed, dropped or spawned.
PathSet placedDefinitions(Assets& assets) {
    PathSet paths;
    for (const KindEditor* editor : allKindEditors()) {
        for (const PalettePage& page : editor->palette(assets)) {
            for (const Swatch& swatch : page.swatches) {
                const std::string path = "entities/" + swatch.entityType + ".json";
                const Asset<Value> definition = assets.data(path);
                if (definition && !(**definition)["carried"].flag() &&
                    editor->kind().schema().entityType(swatch.entityType) == nullptr) {
                    paths.insert(lowerCase(path));
                }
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
    const PathSet placed = placedDefinitions(assets);
    PathSet roots = namedInPrefabs(*files, all);
    roots.insert({project.palette(), std::string(menuMoveSound), std::string(menuChooseSound)});
    LevelsByPath levels = open;
    for (const std::string& path : all) {
        if (kindOfFile(path) != nullptr && !levels.contains(path)) {
            DIORAMA_TRY(bytes, files->read(path));
            DIORAMA_TRY(level, readLevel(bytes, path));
            levels.emplace(path, std::move(level));
        } else if (isDefinition(path) ? !placed.contains(lowerCase(path))
                                      : assetTypeOf(path) == nullptr && !isCompanion(assets, path)) {
            roots.insert(path);
        }
    }
    for (const auto& [path, level] : levels) {
        roots.merge(filesNamedBy(level, assets));
    }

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
