#include "io/project/editor/AssetUsage.h"

#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "engine/logic/Program.h"
#include "io/level/LevelFile.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/AssetReferences.h"

namespace diorama {
namespace {

/// The files that the level's own rules name, of which it need not load all.
void addNamedInRules(const logic::Program& program, std::set<std::string>& paths) {
    for (const auto& rule : program.rules()) {
        if (rule->origin.owner != logic::Origin::Owner::Level && rule->origin.owner != logic::Origin::Owner::Entity) {
            continue;
        }
        for (const logic::Mention& mention : rule->parsed.mentions) {
            if (mention.role == logic::Role::Sound || mention.role == logic::Role::Level) {
                paths.insert(lowerCase(mention.text));
            } else if (mention.role == logic::Role::EntityType ||
                       (mention.role == logic::Role::Name && program.named(mention.text).empty())) {
                paths.insert("entities/" + mention.text + ".json");
            }
        }
    }
}

} // namespace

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
        AssetStore assets(files);
        kindOf(level).loadAssets(level, assets);
        std::set<std::string>& used = usage.levels_[path];
        for (const std::string& read : assets.filesRead()) {
            used.insert(lowerCase(read));
        }
        addNamedInRules(*kindOf(level).program(level, assets), used);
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
