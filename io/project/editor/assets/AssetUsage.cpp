#include "io/project/editor/assets/AssetUsage.h"

#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "io/level/LevelFile.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/assets/AssetLinks.h"
#include "io/project/editor/assets/AssetReferences.h"

namespace diorama {
Result<AssetUsage> AssetUsage::scan(const std::shared_ptr<const FileSource>& files, const LevelsByPath& open,
                                    Progress& progress) {
    AssetUsage usage;
    LevelsByPath levels = open;
    for (const std::string& path : files->list("")) {
        if (AssetReferences::canRefer(path)) {
            usage.texts_[path] = files->read(path).value_or("");
        } else if (kindOfFile(path) != nullptr && !levels.contains(path)) {
            if (Result<Level> level = readLevel(files->read(path).value_or(""), path)) {
                levels.emplace(path, std::move(*level));
            }
        }
    }
    for (const auto& [path, level] : levels) {
        DIORAMA_CHECK(progress.reach(static_cast<double>(usage.levels_.size()) / static_cast<double>(levels.size())));
        PathSet& used = usage.levels_[path];
        AssetStore store(files);
        const Schema schema = editorOf(level).schemaFor(store);
        used = filesNamedBy(level, store);
        for (const std::string& file :
             filesReadBy(files, [&, &level = level](Assets& assets) { kindOf(level).loadAssets(level, assets); })) {
            // Every level reads every definition of its kind.
            if (!isDefinition(file) || !actsOnlyWhenPlaced(file, schema, store)) {
                used.insert(lowerCase(file));
            }
        }
    }
    return usage;
}

std::vector<std::string> AssetUsage::usersOf(std::string_view path) const {
    std::vector<std::string> users;
    for (const auto& [level, used] : levels_) {
        if (used.contains(lowerCase(path))) {
            users.push_back(level);
        }
    }
    const AssetReferences trial = AssetReferences::probeFor(path);
    for (auto [file, text] : texts_) {
        if (trial.update(text, file)) {
            users.push_back(file);
        }
    }
    return users;
}

} // namespace diorama
