#include "io/import/NameWords.h"

#include "engine/core/Text.h"

#include <QString>

#include <algorithm>
#include <cstdint>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

namespace diorama {
namespace {

enum class CharacterClass : std::uint8_t { Gap, Digit, Small, Capital };

CharacterClass classOf(unsigned char c) {
    if (c >= '0' && c <= '9') {
        return CharacterClass::Digit;
    }
    if (c >= 'A' && c <= 'Z') {
        return CharacterClass::Capital;
    }
    return (c >= 'a' && c <= 'z') || c > 0x7F ? CharacterClass::Small : CharacterClass::Gap;
}

} // namespace

Words wordsOfName(std::string_view name) {
    Words words;
    CharacterClass before = CharacterClass::Gap;
    for (const char c : name) {
        const CharacterClass now = classOf(c);
        if (now != CharacterClass::Gap) {
            if (now != before && (before != CharacterClass::Capital || now != CharacterClass::Small)) {
                words.emplace_back();
            }
            words.back() += c;
        }
        before = now;
    }
    std::transform(words.begin(), words.end(), words.begin(), lowerCase);
    return words;
}

bool mentions(std::span<const std::string> words, std::string_view wanted) {
    const auto candidates = splitWords(wanted);
    const auto matches = [](std::string_view word, std::string_view candidate) {
        return word.starts_with(candidate) && (word == candidate || word.substr(candidate.size()) == "s");
    };
    return std::find_first_of(words.begin(), words.end(), candidates.begin(), candidates.end(), matches) != words.end();
}

std::string joinedWords(std::span<const std::string> words) {
    return fmt::format("{}", fmt::join(words, "_"));
}

std::string naturalKey(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    while (!name.empty()) {
        const std::string_view word = name.substr(0, name.find_first_of(digits));
        const std::string_view number =
            name.substr(word.size(), name.find_first_not_of(digits, word.size()) - word.size());
        key += lowerCase(word) + (number.empty() ? "" : fmt::format("{:0>12}", number));
        name.remove_prefix(word.size() + number.size());
    }
    return key;
}

void warnOf(std::vector<Message>& warnings, const Message& text, std::span<const std::string> names) {
    constexpr std::size_t mostListed = 200;
    std::set<std::string_view> seen;
    std::string list;
    for (const std::string& name : names) {
        const bool isNew = seen.insert(name).second;
        if (isNew && seen.size() <= mostListed) {
            list += (seen.size() == 1 ? "" : ", ") + name;
        }
    }
    if (!seen.empty()) {
        warnings.push_back(text.arg(seen.size() > mostListed ? fmt::format("{}, … ({})", list, seen.size()) : list));
    }
}

std::string safeAssetName(std::string_view name) {
    constexpr qsizetype longest = 48;
    QString safe;
    for (const QChar c : QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size())).left(longest)) {
        const bool kept = c.isLetterOrNumber() || c.isMark() || c == '_';
        if (kept || (!safe.isEmpty() && !safe.endsWith('-'))) {
            safe += kept ? c : QChar('-');
        }
    }
    safe.chop(safe.endsWith('-') ? 1 : 0);
    return safe.isEmpty() ? "unnamed" : safe.toStdString();
}

} // namespace diorama
