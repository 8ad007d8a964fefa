#include "engine/play/Difficulty.h"

#include <algorithm>

namespace diorama {

int difficultyCount(const Properties& game) {
    return std::clamp(static_cast<int>(game[difficultiesKey].list().size()), 1, mostDifficulties);
}

int difficultyIn(const Properties& game, int wanted) {
    return std::clamp(wanted > 0 ? wanted : game["usual_difficulty"].integer(2), 1, difficultyCount(game));
}

PropertySpec difficultiesSpec() {
    std::vector<Choice> choices{{"", Message::tr("All")}};
    for (const std::string_view digits :
         {"234", "34", "4", "1", "12", "123", "2", "3", "23", "13", "14", "24", "124", "134"}) {
        std::string label;
        for (const char digit : digits) {
            label += (label.empty() ? "" : ", ") + std::string(1, digit);
        }
        choices.push_back({std::string(digits), Message::verbatim(label)});
    }
    PropertySpec spec =
        PropertySpec::choice(std::string(difficultiesKey), Message::tr("Difficulties"), std::move(choices));
    spec.hint = Message::tr("Those that it is present in. 1 is the easiest.");
    return spec;
}

Level atDifficulty(const Level& level, int difficulty) {
    Level played = level;
    for (const Entity& entity : level.entities) {
        const std::string& digits = entity.properties[difficultiesKey].text();
        if (!digits.empty() && digits.find(static_cast<char>('0' + difficulty)) == std::string::npos) {
            played.entities.erase(entity.id);
        }
    }
    return played;
}

} // namespace diorama
