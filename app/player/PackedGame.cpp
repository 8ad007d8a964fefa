#include "app/player/PackedGame.h"

#include "engine/logic/Program.h"
#include "io/level/LevelFile.h"

namespace diorama {

Result<std::unique_ptr<PackedGame>> PackedGame::open(std::shared_ptr<const FileSource> files) {
    DIORAMA_TRY(project, Project::read(*files));
    if (project.levels.empty()) {
        return fail(Message::tr("the game has no levels"));
    }
    return std::make_unique<PackedGame>(std::make_shared<AssetStore>(std::move(files)), project);
}

PackedGame::PackedGame(std::shared_ptr<AssetStore> assets, const Project& project)
    : info_(project), assets_(std::move(assets)), style_(MenuStyle::from(project.settings, *assets_)) {
    text = GameText::baked(*assets_, info_);
}

void PackedGame::adopt(const Project& project) {
    info_ = GameInfo(project);
    style_ = MenuStyle::from(project.settings, *assets_);
}

Campaign PackedGame::newCampaign() const {
    return Campaign(info_.planWith(readLevel(info_.worldMap).value_or(Level())));
}

Result<std::string> PackedGame::findLevel(std::string_view name) const {
    if (std::string path = info_.findLevel(name); !path.empty()) {
        return path;
    }
    std::string known;
    for (const std::string& level : info_.levels) {
        known += (known.empty() ? "" : ", ") + level;
    }
    return fail(Message::tr("the game has no level “%1”; it has %2").arg(name).arg(known));
}

Result<Level> PackedGame::readLevel(const std::string& path) const {
    if (const Level* level = editedLevel ? editedLevel(path) : nullptr) {
        return *level;
    }
    DIORAMA_TRY(bytes, assets_->files().read(path));
    return diorama::readLevel(bytes, path);
}

std::vector<AssetNeed> PackedGame::needsOf(std::string_view level) {
    std::vector<AssetNeed> needs;
    if (const auto lists = assets_->data(AssetNeed::listName)) {
        for (const std::string_view owner : {Project::fileName, level}) {
            for (const Value& need : (**lists)[owner].list()) {
                if (!need.text().empty()) {
                    needs.push_back({static_cast<AssetNeed::Use>(need.text().front()), need.text().substr(1)});
                }
            }
        }
    }
    return needs;
}

void PackedGame::load(const AssetNeed& need) {
    // The store keeps each result, and whoever asks next deals with a failure.
    if (need.use == AssetNeed::Use::Image) {
        assets_->image(need.path);
    } else if (need.use == AssetNeed::Use::Mesh) {
        assets_->mesh(need.path);
    } else if (need.use == AssetNeed::Use::Sound) {
        assets_->sound(need.path);
    } else if (need.use == AssetNeed::Use::Data) {
        assets_->data(need.path);
    }
}

} // namespace diorama
