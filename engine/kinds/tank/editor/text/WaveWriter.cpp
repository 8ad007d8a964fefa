#include "engine/kinds/tank/editor/text/WaveWriter.h"

#include "engine/kinds/tank/editor/text/LineWriter.h"
#include "engine/kinds/tank/text/WaveLine.h"
#include "engine/logic/Program.h"

#include <set>

namespace diorama::tank {

std::vector<std::string> wavePointsOf(const Level& level) {
    std::set<std::string> names;
    for (const Entity& entity : level.entities) {
        if (entity.type == pointClass && (roleOf(entity) == Role::EnemySpawn || roleOf(entity) == Role::Marker)) {
            names.insert(logic::nameOf(entity));
        }
    }
    names.erase("");
    return {names.begin(), names.end()};
}

std::string spelledWave(const Properties& wave) {
    const auto wordOf = [&](std::string_view key) {
        const PropertySpec& spec = waveField(key);
        const Value& value = spec.in(wave);
        return value.isText() ? asOneWord(value.text().empty() ? spec.fallback.text() : value.text())
                              : spelledTag(spec, value, "");
    };
    std::string text = wordOf("count") + ' ' + wordOf("type");
    for (const WaveClause& clause : waveClauses) {
        if (clause.key == "after" && wave[clearWord].flag()) {
            text.append(" after ").append(clearWord);
        }
        if (const PropertySpec& spec = waveField(clause.key); spec.in(wave) != spec.fallback) {
            std::string word = wordOf(clause.key);
            // Bare, such a counter would be read as something else.
            if (clause.key == "after" && (sameWord(word, clearWord) || parseJavaNumber(word))) {
                word = '"' + word + '"';
            }
            text.append(" ").append(clause.word).append(" ").append(word);
        }
    }
    return text;
}

} // namespace diorama::tank
