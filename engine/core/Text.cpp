#include "engine/core/Text.h"

#include <fast_float/fast_float.h>
#include <utf8cpp/utf8/unchecked.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace diorama {
namespace {

bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::u32string decodeUtf8(std::string_view text) {
    std::string valid;
    utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    std::u32string characters;
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
    return characters;
}

std::string printable(std::string text) {
    std::replace_if(text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return text;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at + 1 == text.size() || text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
            lines.push_back(text.substr(start, at + 1 - start));
            start = at + 1;
        }
    }
    return lines;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, std::find_if(text.begin(), text.end(), isSpace) - text.begin()));
    }
    return words;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
#ifdef __MINGW32__
    // On Windows, not even Qt leaves the C locale, and the player has MinGW's exact strtod already: the library's
    // tables would add 13 KB to each download.
    const std::string digits(text);
    char* end = nullptr;
    number = std::strtod(digits.c_str(), &end);
    const bool isWhole = !text.empty() && !text.starts_with('+') && *end == '\0' &&
                         text.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
#else
    const char* end = text.data() + text.size();
    const auto parsed = fast_float::from_chars(text.data(), end, number); // NOLINT(*-stringview-data-usage): has an end
    const bool isWhole = parsed.ec == std::errc() && parsed.ptr == end;
#endif
    if (!isWhole || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::string folderOf(std::string_view path) {
    return std::string(path.substr(0, path.rfind('/') + 1));
}

std::string_view baseName(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return name.substr(0, name.find('.', 1));
}

std::string titleFromPath(std::string_view path) {
    std::string title(baseName(path));
    std::replace_if(title.begin(), title.end(), [](char c) { return c == '_' || c == '-'; }, ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') {
        title[0] = static_cast<char>(title[0] - 'a' + 'A');
    }
    return title;
}

} // namespace diorama
