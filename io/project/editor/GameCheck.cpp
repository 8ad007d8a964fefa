#include "io/project/editor/GameCheck.h"

#include "engine/core/Font.h"
#include "engine/core/Json.h"
#include "engine/core/Spelling.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "engine/world/editor/KeyChecks.h"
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

/// The keys of game.json that hold one value, each with the value that is used if it has another type.
std::vector<PropertySpec> gameSpecs(const Project& project) {
    static const Shading usual{Palette()};
    const auto shown = [](float number) { return std::round(number * 1000.0) / 1000; };
    // A number out of range is not dropped, but brought into it.
    const auto real = [&](const char* key, float fallback, double least, double most) {
        const double used = std::clamp(project.settings[key].number(shown(fallback)), least, most);
        return PropertySpec::real(key, {}, used, least, most);
    };
    std::vector specs{PropertySpec::text("title", {}, project.title()),
                      PropertySpec::text("palette", {}, project.palette()),
                      PropertySpec::colour("accent", {}, defaultAccent),
                      real("hue_shift", usual.hueShift, 0, 1),
                      real("view_distance", usual.viewDistance, Project::nearestView, Project::furthestView),
                      PropertySpec::flag("dither", {})};
    for (const char* key :
         {"author", "ending", "credits", "id", "former_id", "world_map", "title_level", "title_music"}) {
        specs.push_back(PropertySpec::text(key, {}));
    }
    return specs;
}

void checkTableOfTexts(std::string_view key, const Value& table, std::vector<Problem>& problems) {
    if (!table.isNull() && !table.isObject()) {
        problems.push_back({Problem::Severity::Warning, "bad-value", Message::tr("“%1” must be an object").arg(key)});
    }
    for (const auto& [name, value] : table.object()) {
        if (!value.isText()) {
            problems.push_back({Problem::Severity::Warning, "bad-value",
                                Message::tr("“%1” cannot be %2").arg(name).arg(toJson(value))});
        }
    }
}

} // namespace

std::vector<Problem> checkGameKeys(const Project& project) {
    const std::vector<PropertySpec> specs = gameSpecs(project);
    std::vector<Problem> problems =
        checkKeys(project.settings, keysOf(specs, {"version", "levels", "level_names", "text"}));
    std::ranges::move(checkValues(project.settings, specs), std::back_inserter(problems));
    for (const std::string_view key : {"level_names", "text"}) {
        checkTableOfTexts(key, project.settings[key], problems);
    }
    // The name of a level that is not listed now may be wanted again, so only a slip is warned of.
    for (const auto& entry : project.settings["level_names"].object()) {
        const std::string meant = nearestWord(entry.first, project.levels);
        if (!meant.empty() && !project.settings["level_names"].object().contains(meant)) {
            std::ranges::move(checkKeys({entry}, project.levels), std::back_inserter(problems));
        }
    }
    const GameInfo info(project);
    for (const std::string_view key : {"world_map", "title_level"}) {
        const std::string& level = project.settings[key].text();
        if (!level.empty() && info.findLevel(level).empty()) {
            problems.push_back(
                {Problem::Severity::Warning, "unlisted-level",
                 Message::tr("“%1” names %2, which is not one of the game's levels").arg(key).arg(level)});
        }
    }
    return problems;
}

std::vector<Problem> checkGameContents(const Project& project, Assets& assets) {
    const GameInfo info(project);
    std::vector<Problem> problems;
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

std::vector<Error> missingCharacters(std::string_view key, std::string_view text) {
    std::vector<Error> warnings;
    checkCharacters(key, text, warnings);
    return warnings;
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
    // A project's own types share their texts' keys with those that are built in.
    std::vector<PropertySpec> anyTexts;
    for (const EntityType& type : schema.entityTypes) {
        std::ranges::copy_if(type.properties, std::back_inserter(anyTexts), [&](const PropertySpec& spec) {
            return spec.type == PropertySpec::Type::Text &&
                   std::ranges::count(anyTexts, spec.key, &PropertySpec::key) == 0;
        });
    }
    for (const Entity& entity : level.entities) {
        const EntityType* type = schema.entityType(entity.type);
        checkTexts(type != nullptr ? type->properties : anyTexts, entity.properties, warnings);
    }
    return warnings;
}

} // namespace diorama
