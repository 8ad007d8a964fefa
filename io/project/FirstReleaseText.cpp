#include "io/project/FirstReleaseText.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"

#include <utf8cpp/utf8/unchecked.h>

#include <algorithm>

namespace diorama {
namespace {

using Letter = std::u32string::iterator;

bool isHebrew(char32_t letter) {
    return letter >= U'\u0590' && letter <= U'\u05FF';
}

/// Latin or Cyrillic.
bool isOtherLetter(char32_t letter) {
    return ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') || (letter >= 0xC0 && letter < 0x590);
}

/// Placeholders such as %1 and {gold} must stay whole.
bool readsRightward(char32_t letter) {
    return isOtherLetter(letter) || (letter >= '0' && letter <= '9') || letter == '%' || letter == '{' || letter == '}';
}

/// Of the longest run that starts with the `member` at `from`, ends with one, and holds no `breaker`.
Letter endOfRun(Letter from, Letter to, bool (*member)(char32_t), bool (*breaker)(char32_t)) {
    for (to = std::find_if(from, to, breaker); !member(*std::prev(to));) {
        --to;
    }
    return to;
}

/// The words stay in reading order, each in drawing order. Where a line may not break, they too change places.
std::u32string markedLeftward(Letter from, Letter to, bool mayBreak) {
    constexpr std::u32string_view brackets = U"()[]<>";
    std::u32string marked;
    std::size_t wordStart = 0;
    while (from != to) {
        const auto end = readsRightward(*from) ? endOfRun(from, to, readsRightward, isHebrew) : std::next(from);
        if (*from == ' ' && mayBreak) {
            marked += Font::leftwardSpace;
            wordStart = marked.size();
        } else if (const std::size_t bracket = brackets.find(*from); bracket != std::u32string_view::npos) {
            marked.insert(wordStart, 1, brackets[bracket ^ 1]);
        } else {
            marked.insert(wordStart, &*from, end - from);
        }
        from = end;
    }
    return char32_t{Font::leftwardBegin} + marked + char32_t{Font::leftwardEnd};
}

std::u32string markedLine(std::u32string line) {
    auto from = line.begin() + (line.starts_with(U"# ") ? 2 : 0);
    const auto firstHebrew = std::find_if(from, line.end(), isHebrew);
    std::u32string marked(line.begin(), from);
    if (firstHebrew < std::find_if(from, line.end(), isOtherLetter)) {
        return marked + markedLeftward(from, line.end(), true);
    }
    // A line can have only one stretch whose words change places as it is drawn, so it is the last.
    while (from != line.end()) {
        const auto end = isHebrew(*from) ? endOfRun(from, line.end(), isHebrew, isOtherLetter) : std::next(from);
        marked += isHebrew(*from) ? markedLeftward(from, end, std::none_of(end, line.end(), isHebrew))
                                  : std::u32string(from, end);
        from = end;
    }
    return marked;
}

} // namespace

std::string migrateFirstReleaseText(std::string_view text) {
    std::string migrated;
    for (const std::string_view line : splitLines(text)) {
        const std::string_view words = line.substr(0, line.find_first_of("\r\n"));
        const std::u32string marked = markedLine(decodeUtf8(words));
        utf8::unchecked::utf32to8(marked.begin(), marked.end(), std::back_inserter(migrated));
        migrated += line.substr(words.size());
    }
    return migrated;
}

} // namespace diorama
