#include "engine/kinds/tank/text/WaveLine.h"

#include "engine/core/Text.h"

namespace diorama::tank {

const PropertySpec& waveField(std::string_view key) {
    return specWithKey(findTag(waveTag)->fields, key);
}

std::optional<Properties> readWave(const Words& words, Diagnostics& diagnostics) {
    Properties wave;
    const auto take = [&](std::size_t index, std::string_view key) {
        const PropertySpec& spec = waveField(key);
        std::optional<Value> value;
        if (spec.fallback.isNumber()) {
            value = readAmount(words, index, spec, diagnostics);
        } else if (hasWord(words, index, spec.label, diagnostics)) {
            value = lowerCase(unquoted(words[index]));
        }
        if (value && !spec.accepts(*value)) {
            diagnostics.push_back(unknownWord(words, "bad-value", index));
        } else if (value && *value != spec.fallback) {
            wave.set(key, *value);
        }
        return value.has_value();
    };
    if (!take(1, "count") || !take(2, "type")) {
        return std::nullopt;
    }
    for (std::size_t index = 3; index < words.size(); index += 2) {
        std::string_view key;
        for (const WaveClause& clause : waveClauses) {
            key = sameWord(clause.word, words[index]) ? clause.key : key;
        }
        const std::string_view value = index + 1 < words.size() ? words[index + 1] : "";
        if (key.empty()) {
            diagnostics.push_back(unknownWord(words, "unknown-key", index));
        } else if (key == "after" && sameWord(value, clearWord)) {
            wave.set(clearWord, true);
        } else if (!take(index + 1, key == "after" && parseJavaNumber(value) ? "wait" : key)) {
            return std::nullopt;
        }
    }
    return wave;
}

} // namespace diorama::tank
