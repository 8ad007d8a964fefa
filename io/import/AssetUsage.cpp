#include "io/import/AssetUsage.h"

#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/AssetStore.h"
#include "io/LevelFile.h"
#include "io/import/AssetReferences.h"

namespace diorama {

LevelsByPath levelsOf(const FileSource& files, LevelsByPath open) {
    for (const std::string& path : files.list("")) {
        if (kindOfFile(path) != nullptr && !open.contains(path)) {
            if (Result<Level> level = readLevel(files.read(path).value_or(""), path)) {
                open.emplace(path, std::move(*level));
            }
        }
    }
    return open;
}

Result<AssetUsage> AssetUsage::scan(const std::shared_ptr<const FileSource>& files, const LevelsByPath& open,
                                    Progress& progress) {
    AssetUsage usage;
    const LevelsByPath levels = levelsOf(*files, open);
    for (const auto& [path, level] : levels) {
        DIORAMA_CHECK(progress.reach(static_cast<double>(usage.levels_.size()) / static_cast<double>(levels.size())));
        AssetStore assets(files);
        kindOf(level).loadAssets(level, assets);
        std::set<std::string>& used = usage.levels_[path];
        for (const std::string& read : assets.filesRead()) {
            used.insert(lowerCase(read));
        }
    }
    for (const std::string& path : files->list("")) {
        if (AssetReferences::canRefer(path)) {
            usage.texts_[path] = files->read(path).value_or("");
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
