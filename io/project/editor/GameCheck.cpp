#include "io/project/editor/GameCheck.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "io/level/LevelFile.h"

#include <fmt/format.h>

#include <set>

namespace diorama {
namespace {

void checkCharacters(std::string_view key, std::string_view text, std::vector<Error>& warnings) {
    std::set<char32_t> seen;
    std::vector<std::string> missing;
    for (const char32_t character : decodeUtf8(text)) {
        if (character >= ' ' && !Font::builtIn().has(character) && seen.insert(character).second) {
            const bool isUnicode = character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
            missing.push_back(fmt::format("{} (U+{:04X})", toUtf8(std::u32string(isUnicode ? 1 : 0, character)),
                                          static_cast<std::uint32_t>(character)));
        }
    }
    if (!missing.empty()) {
        warnings.push_back({Message::tr("“%1” has characters that the game's font lacks: %2")
                                .arg(key)
                                .arg(fmt::format("{}", fmt::join(missing, ", ")))});
    }
}

void checkTexts(std::span<const PropertySpec> specs, const Properties& properties, std::vector<Error>& warnings) {
    for (const PropertySpec& spec : specs) {
        if (spec.type == PropertySpec::Type::Text) {
            checkCharacters(spec.key, properties[spec.key].text(), warnings);
        }
    }
}

void checkPins(const GameInfo& info, Assets& assets, std::vector<Problem>& problems) {
    const Result<Level> map =
        assets.bytes(info.worldMap).and_then([&](const auto& bytes) { return readLevel(*bytes, info.worldMap); });
    if (!map) {
        return; // The level's own check names the cause.
    }
    const std::vector<std::string> pinned = info.pinnedOn(*map);
    for (const std::string& level : info.levels) {
        if (level != info.worldMap && std::ranges::count(pinned, level) == 0) {
            problems.push_back({Problem::Severity::Warning, "unpinned-level",
                                Message::tr("No pin on the world map, %1, leads to %2").arg(info.worldMap).arg(level)});
        }
    }
}

} // namespace

std::vector<Problem> checkGameSettings(const Project& project, Assets& assets) {
    const GameInfo info(project);
    std::vector<Problem> problems;
    for (const std::string_view key : {"world_map", "title_level"}) {
        const std::string& level = project.settings[key].text();
        if (!level.empty() && info.findLevel(level).empty()) {
            problems.push_back(
                {Problem::Severity::Warning, "unlisted-level",
                 Message::tr("“%1” names %2, which is not one of the game's levels").arg(key).arg(level)});
        }
    }
    if (!info.worldMap.empty()) {
        checkPins(info, assets, problems);
    }
    if (!info.titleMusic.empty()) {
        if (const auto music = assets.sound(info.titleMusic); !music) {
            problems.push_back({Problem::Severity::Error, "missing-asset",
                                Message::tr("%1: %2").arg(info.titleMusic).arg(music.error().cause)});
        }
    }
    return problems;
}

std::vector<Error> missingCharacters(const GameInfo& info) {
    std::vector<Error> warnings;
    checkCharacters("title", info.title, warnings);
    checkCharacters("author", info.author, warnings);
    checkCharacters("ending", info.ending, warnings);
    checkCharacters("credits", info.credits, warnings);
    for (const std::string& level : info.levels) {
        checkCharacters(level, info.nameOf(level), warnings);
    }
    for (const auto& [english, replacement] : info.text) {
        checkCharacters(english, replacement.text(), warnings);
    }
    for (Error& warning : warnings) {
        warning.file = Project::fileName;
    }
    return warnings;
}

std::vector<Error> missingCharacters(const Level& level) {
    const Schema& schema = kindOf(level).schema();
    std::vector<Error> warnings;
    checkTexts(schema.settings, level.settings, warnings);
    for (const Entity& entity : level.entities) {
        if (const EntityType* type = schema.entityType(entity.type)) {
            checkTexts(type->properties, entity.properties, warnings);
        }
    }
    return warnings;
}

} // namespace diorama
