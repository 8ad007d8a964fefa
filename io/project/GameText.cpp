#include "io/project/GameText.h"

#include "engine/core/Text.h"
#include "io/project/FirstReleaseText.h"

#include <algorithm>

namespace diorama {

GameText GameText::baked(Assets& assets, const GameInfo& info) {
    GameText text;
    const std::shared_ptr<const Value> table = assets.data(tableName).value_or(std::make_shared<Value>());
    for (const Value& language : (*table)["languages"].list()) {
        const auto translate = [table, texts = &language["texts"]](const char* source, int /*count*/) {
            return (*texts)[source].textOr(source);
        };
        text.languages.push_back({language["code"].text(), language["name"].text(), translate});
    }
    if (text.languages.empty()) {
        const auto migrate = [reword = info.translator()](const char* source, int count) {
            return migrateFirstReleaseText(reword(source, count));
        };
        text.languages.push_back({{}, {}, migrate});
    }
    if (const Asset<Image> atlas = assets.image(atlasName)) {
        text.typeface = std::make_shared<Typeface>(Typeface::from(**atlas, (*table)["typeface"]));
    }
    return text;
}

std::size_t GameText::placeOf(std::string_view chosen, std::string_view system) const {
    const auto plain = [](std::string_view code, const char* ends) {
        std::string lower = lowerCase(code.substr(0, code.find_first_of(ends)));
        std::replace(lower.begin(), lower.end(), '_', '-');
        return lower;
    };
    // First with the country, and then without.
    for (const std::string_view wanted : {chosen, system}) {
        for (const char* ends : {".@:", ".@:-_"}) {
            for (std::size_t place = 0; place < languages.size() && !wanted.empty(); ++place) {
                if (plain(languages[place].code, ends) == plain(wanted, ends)) {
                    return place;
                }
            }
        }
    }
    return 0;
}

} // namespace diorama
