#include "io/project/editor/text/SourceTexts.h"

#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "engine/logic/Program.h"
#include "engine/menus/MenuText.h"
#include "engine/play/Difficulty.h"
#include "engine/play/hud/HudLayout.h"

#include <set>

namespace diorama {

std::vector<SourceText> sourceTextsOf(const GameInfo& info, const GameLevels& levels, Assets& assets) {
    std::vector<SourceText> texts;
    std::set<std::string> known;
    std::string place(Project::fileName);
    const auto add = [&](const std::string& text) {
        if (!trimmed(text).empty() && known.insert(text).second) {
            texts.push_back({text, place});
        }
    };

    for (const std::string& text : {info.title, info.author, info.ending, info.credits}) {
        add(text);
    }
    for (const Value& name : info.settings[difficultiesKey].list()) {
        add(name.text());
    }
    for (const Value& page : info.settings[Campaign::storyKey].list()) {
        add(page["heading"].text());
        add(page["text"].text());
    }
    for (const std::string& path : info.levels) {
        const auto level = levels.find(path);
        if (level == levels.end()) {
            continue;
        }
        place = path;
        const std::string& title = level->second.settings["title"].text();
        add(info.levelNames[path].text().empty() && !title.empty() ? title : info.nameOf(path));
        const auto program = kindOf(level->second).program(level->second, assets);
        for (const logic::CounterSpec& counter : program->counters()) {
            add(counter.label);
        }
        for (const auto& rule : program->rules()) {
            for (const logic::Mention& mention : rule->parsed.mentions) {
                add(mention.role == logic::Role::Text ? mention.text : "");
            }
        }
        for (const std::string& text : editorOf(level->second).gameTexts(level->second, assets)) {
            add(text);
        }
        const Value layout = HudLayout::fileFor(level->second.kind, assets).value_or(Value());
        place = HudLayout::pathFor(level->second.kind);
        for (const Value& part : layout["parts"].list()) {
            // One that is only a placeholder has nothing to translate.
            const std::string& text = part["text"].text();
            add(text.starts_with('{') && text.find('}') + 1 == text.size() ? "" : text);
        }
    }

    place.clear();
    const auto note = [&](const char* source, int /*count*/) {
        add(source);
        return std::string();
    };
    for (int what = 0; what < static_cast<int>(MenuText::Count); ++what) {
        menuText(static_cast<MenuText>(what)).text(note);
    }
    for (int action = 0; action < static_cast<int>(Action::Count); ++action) {
        nameOf(static_cast<Action>(action)).text(note);
    }
    for (const auto& reworded : info.text) {
        add(reworded.first);
    }
    return texts;
}

} // namespace diorama
