#include "app/player/Saves.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "engine/play/CellChanges.h"
#include "io/level/LevelFile.h"
#include "io/project/FormerLevels.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr int formatVersion = 1;
constexpr const char* optionsFile = "options.json";
constexpr const char* progressFile = "progress.json";
/// Its presence says that the saves of the game's former id have been looked at.
constexpr const char* formerIdFile = "former-id.json";

std::string slotFile(Saves::Slot slot) {
    return "game-" + std::to_string(static_cast<int>(slot)) + ".json";
}

std::string fileStem(const std::string& level) {
    return safeFileName(baseName(level)) + "-" + toHex(hashBytes(level)).substr(0, 8);
}

std::string stateFile(const std::string& level) {
    return fileStem(level) + ".save.json";
}

/// The first release saved a sculpted level whole.
std::string wholeLevelFile(const std::string& level) {
    return fileStem(level) + std::string(kindOfFile(level)->fileEnding());
}

std::vector<std::string> sandboxLevels(const GameInfo& info) {
    std::vector<std::string> levels;
    for (const std::string& level : info.levels) {
        if (const Kind* kind = kindOfFile(level); kind != nullptr && kind->isSandbox()) {
            levels.push_back(level);
        }
    }
    return levels;
}

Result<Value> parseSave(std::string_view text) {
    DIORAMA_TRY(saved, parseJson(text));
    DIORAMA_CHECK(checkFormatVersion(saved["version"].integer(), formatVersion));
    return saved;
}

} // namespace

Saves::Saves(Platform& platform, const PackedGame& game, Access access, std::function<void(const Message&)> notify)
    : game_(game), access_(access), folder_(platform, game.info().saveName, std::move(notify)) {
    if (access_ != Access::All) {
        return;
    }
    if (const std::string& former = game.info().formerSaveName; !former.empty() && !folder_.has(formerIdFile)) {
        copyFormerSaves(SaveFolder(platform, former, {}));
        writeJson(formerIdFile, {{"former_id", former}});
    }
    for (const std::string& level : sandboxLevels(game.info())) {
        migrateSculpture(level);
    }
    followRenamedSandboxes();
}

void Saves::followRenamedSandboxes() {
    const GameInfo& info = game_.info();
    for (const auto& [former, present] : info.settings[formerLevelsKey].object()) {
        const std::optional<std::string> bytes = folder_.peek(stateFile(former));
        if (bytes && std::count(info.levels.begin(), info.levels.end(), former) == 0 &&
            !folder_.has(stateFile(present.text())) && folder_.write(stateFile(present.text()), *bytes)) {
            folder_.remove(stateFile(former));
        }
    }
}

void Saves::copyFormerSaves(const SaveFolder& former) {
    std::vector<std::string> files{progressFile};
    for (const std::string& level : sandboxLevels(game_.info())) {
        files.push_back(stateFile(level));
        files.push_back(wholeLevelFile(level));
    }
    files.emplace_back(optionsFile);
    if (std::any_of(files.begin(), files.end(), [&](const std::string& name) { return folder_.has(name); })) {
        return;
    }
    // Several games may have shared the former id, and the progress tells which of them was played.
    const Result<Value> progress = parseSave(former.peek(progressFile).value_or(""));
    const bool isOurs = progress && Campaign(game_.info().levels).fits(*progress);
    for (const std::string& name : files) {
        const std::optional<std::string> bytes = former.peek(name);
        if (bytes && (isOurs || name == optionsFile)) {
            folder_.write(name, *bytes);
        }
    }
}

// The file does not say what the land was before, so all that differs from today's level counts as the player's.
void Saves::migrateSculpture(const std::string& path) {
    if (folder_.has(stateFile(path))) {
        return;
    }
    const std::string name = wholeLevelFile(path);
    folder_.read(name, [&](std::string_view bytes) -> Result<> {
        DIORAMA_TRY(sculpted, readLevel(bytes, name));
        DIORAMA_TRY(designed, game_.readLevel(path));
        if (!sculpted.hasSurfaceOf(designed)) {
            return fail(Message::tr("the level has changed its size"));
        }
        const Properties state{{std::string(cellChangesKey), cellChanges(designed, sculpted)}};
        writeJson(stateFile(path), {{"game", state}});
        return {};
    });
}

Value Saves::readJson(const std::string& name) {
    Value contents;
    folder_.read(name, [&](std::string_view text) -> Result<> {
        DIORAMA_TRY(saved, parseSave(text));
        contents = withPresentLevels(saved, game_.info().settings[formerLevelsKey].object(), game_.info().levels);
        return {};
    });
    return contents;
}

bool Saves::writeJson(const std::string& name, Properties contents) {
    contents.set("version", formatVersion);
    return folder_.write(name, toIndentedJson(contents));
}

Options Saves::readOptions() {
    return access_ == Access::None ? Options() : Options::from(readJson(optionsFile));
}

void Saves::writeOptions(const Options& options) {
    if (access_ != Access::None) {
        writeJson(optionsFile, options.toSave());
    }
}

Campaign Saves::readProgress() {
    Campaign campaign = game_.newCampaign();
    if (access_ == Access::All) {
        campaign.restore(readJson(progressFile));
    }
    return campaign;
}

void Saves::writeProgress(const Campaign& campaign) {
    if (access_ == Access::All) {
        writeJson(progressFile, campaign.toSave());
    }
}

SavedGame Saves::readGame(Slot slot) {
    return SavedGame::from(access_ == Access::All ? readJson(slotFile(slot)) : Value());
}

bool Saves::writeGame(Slot slot, const SavedGame& game) {
    if (slot != Slot::Auto) {
        folder_.expectReport(slotFile(slot));
    }
    if (access_ == Access::All && game.level.empty()) {
        folder_.remove(slotFile(slot));
    }
    return access_ == Access::All && !game.level.empty() && writeJson(slotFile(slot), game.toSave());
}

bool Saves::hasGames() const {
    const std::array slots{Slot::Quick, Slot::First, Slot::Second, Slot::Third};
    return access_ == Access::All &&
           std::any_of(slots.begin(), slots.end(), [&](Slot slot) { return folder_.has(slotFile(slot)); });
}

std::unique_ptr<Game> Saves::restoreSandbox(const std::string& path, std::unique_ptr<Game> fresh) {
    std::unique_ptr<Game> game = std::move(fresh);
    if (access_ == Access::All) {
        folder_.read(stateFile(path), [&](std::string_view text) -> Result<> {
            DIORAMA_TRY(saved, parseSave(text));
            DIORAMA_TRY(restored, game->restored(saved["game"]));
            game = std::move(restored);
            return {};
        });
        lastState_ = game->save();
    }
    return game;
}

void Saves::writeSandbox(const std::string& path, const Game& game) {
    if (access_ != Access::All) {
        return;
    }
    Value state = game.save();
    if (state != lastState_) {
        writeJson(stateFile(path), {{"game", state}});
        lastState_ = std::move(state);
    }
}

void Saves::clearSandbox(const std::string& path) {
    if (access_ == Access::All) {
        folder_.remove(wholeLevelFile(path));
        folder_.remove(stateFile(path));
    }
}

void Saves::clearSandboxes() {
    for (const std::string& level : sandboxLevels(game_.info())) {
        clearSandbox(level);
    }
}

bool Saves::hasSculptures() const {
    const std::vector<std::string> levels = sandboxLevels(game_.info());
    return std::any_of(levels.begin(), levels.end(), [&](const std::string& level) {
        const Result<Value> saved = parseSave(folder_.peek(stateFile(level)).value_or(""));
        return saved && hasCellChanges((*saved)["game"][cellChangesKey]);
    });
}

} // namespace diorama
