#include "app/player/Saves.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "engine/menus/MenuText.h"
#include "io/level/LevelFile.h"
#include "io/project/GameInfo.h"

namespace diorama {
namespace {

constexpr int formatVersion = 1;

std::string shortHash(std::string_view bytes) {
    return toHex(hashBytes(bytes)).substr(0, 8);
}

std::string sculptureName(const Level& level, const std::string& path) {
    return safeFileName(baseName(path)) + "-" + shortHash(path) + std::string(kindOf(level).fileEnding());
}

Result<Value> parseSave(std::string_view text) {
    DIORAMA_TRY(saved, parseJson(text));
    DIORAMA_CHECK(checkFormatVersion(saved["version"].integer(), formatVersion));
    return saved;
}

} // namespace

template <class T>
std::optional<T> Saves::load(const std::string& name, const std::function<Result<T>(std::string_view)>& parse) {
    const auto file = platform_.readSave(name);
    if (!file) {
        untouchable_.emplace(name, file.error());
        return std::nullopt;
    }
    if (!*file) {
        return std::nullopt;
    }
    Result<T> contents = parse(**file);
    if (contents) {
        return std::move(*contents);
    }
    const std::string aside = name + ".damaged-" + shortHash(**file);
    const Result<> moved = platform_.renameSave(name, aside);
    if (!moved) {
        untouchable_.emplace(name, moved.error());
    }
    platform_.log(contents.error().in(name).text());
    tell_(menuText(Say::SaveSetAside).arg(aside));
    return std::nullopt;
}

void Saves::store(const std::string& name, std::string_view bytes) {
    const auto earlier = untouchable_.find(name);
    const Result<> written = earlier == untouchable_.end() ? platform_.writeSave(name, bytes) : fail(earlier->second);
    if (!written) {
        tell_(menuText(Say::NotSaved).arg(written.error().text()));
    }
}

Value Saves::read(const std::string& name) {
    return load<Value>(name, parseSave).value_or(Value());
}

void Saves::write(const std::string& name, Properties contents) {
    contents.set("version", formatVersion);
    store(name, toIndentedJson(contents));
}

Level Saves::withSculpture(Level level, const std::string& path) {
    const std::string name = sculptureName(level, path);
    const auto saved = load<Level>(name, [&](std::string_view bytes) -> Result<Level> {
        DIORAMA_TRY(sculpture, readLevel(bytes, name));
        if (!sculpture.hasSurfaceOf(level)) {
            return fail(Message::tr("the level has changed its size"));
        }
        return std::move(sculpture);
    });
    if (saved) {
        level.layers = saved->layers;
    }
    return level;
}

void Saves::writeSculpture(const Level& level, const std::string& path) {
    store(sculptureName(level, path), writeLevel(level));
}

} // namespace diorama
