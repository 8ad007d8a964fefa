#include "io/project/GameInfo.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/Kind.h"
#include "engine/logic/Program.h"

namespace diorama {

GameInfo::GameInfo(const Project& project)
    : title(project.title()), author(project.settings["author"].text()), ending(project.settings["ending"].text()),
      credits(project.settings["credits"].text()),
      accent(Colour::parse(project.settings["accent"].text()).value_or(defaultAccent)), levels(project.levels),
      titleMusic(project.settings["title_music"].text()), levelNames(project.settings["level_names"].object()),
      text(project.settings["text"].object()), settings(project.settings) {
    worldMap = findLevel(project.settings["world_map"].text());
    titleLevel = findLevel(project.settings["title_level"].text());
    if (titleLevel.empty() && !levels.empty()) {
        titleLevel = worldMap.empty() ? levels.front() : worldMap;
    }
    // The hash keeps apart games that share a title, or whose titles differ only in what a file's name cannot hold.
    const std::string& id = project.settings["id"].text();
    saveName = id.empty() ? safeFileName(title) + "-" + toHex(Hasher().add(title, author).value()).substr(0, 8)
                          : safeFileName(id);
    const std::string& formerId = project.settings["former_id"].text();
    formerSaveName = formerId.empty() ? "" : safeFileName(formerId);
}

std::string GameInfo::findLevel(std::string_view name) const {
    const std::string wanted = lowerCase(name);
    std::string loose;
    for (const std::string& level : levels) {
        const std::string path = lowerCase(level);
        if (path == wanted) {
            return level;
        }
        if (loose.empty() && !wanted.empty() &&
            (path.ends_with("/" + wanted) || baseName(path) == wanted || lowerCase(nameOf(level)) == wanted)) {
            loose = level;
        }
    }
    return loose;
}

std::string GameInfo::nameOf(std::string_view level) const {
    return levelNames[level].text().empty() ? titleFromPath(level) : levelNames[level].text();
}

std::vector<std::string> GameInfo::pinnedOn(const Level& map) const {
    std::vector<std::string> pinned;
    for (const Entity& entity : map.entities) {
        if (std::string level = findLevel(entity.properties[pinnedLevelKey].text());
            !level.empty() && level != worldMap) {
            pinned.push_back(std::move(level));
        }
    }
    return pinned;
}

Campaign::Plan GameInfo::planWith(const Level& map) const {
    Level ruled;
    for (const Entity& pin : map.entities) {
        if (!logic::nameOf(pin).empty() || !logic::ruleTexts(pin.properties[logic::rulesKey]).empty()) {
            ruled.entities.put(pin);
        }
    }
    Campaign::Plan plan{levels, worldMap, pinnedOn(map), pinnedOn(ruled), {}, settings};
    for (const std::string& level : levels) {
        if (const Kind* kind = kindOfFile(level)) {
            plan.kinds.set(level, kind->id());
        }
    }
    return plan;
}

Message::Translator GameInfo::translator() const {
    return [text = text](const char* source, int /*count*/) {
        return text[source].text().empty() ? std::string(source) : text[source].text();
    };
}

bool isDeviceOnWindows(std::string_view name) {
    const std::string stem = lowerCase(trimmed(name.substr(0, name.find('.'))));
    const bool numbered = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] <= '9';
    return numbered || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

std::string safeFileName(std::string_view text) {
    constexpr std::size_t longest = 80;
    constexpr std::string_view forbidden = "/\\:*?\"<>|\x7F";
    std::string name;
    for (const char byte : text) {
        const bool continuesCharacter = (byte & 0xC0) == 0x80;
        const bool isGap = static_cast<unsigned char>(byte) <= ' ' || forbidden.find(byte) != std::string_view::npos;
        if (name.size() >= longest && !continuesCharacter) {
            break;
        }
        // A leading dot would hide the file, and a leading dash would make it an option.
        if (name.empty() ? !isGap && byte != '.' && byte != '-' : !isGap || name.back() != ' ') {
            name += isGap ? ' ' : byte;
        }
    }
    name.erase(name.find_last_not_of(". ") + 1);
    if (name.empty()) {
        return "Game";
    }
    return isDeviceOnWindows(name) ? "_" + name : name;
}

} // namespace diorama
