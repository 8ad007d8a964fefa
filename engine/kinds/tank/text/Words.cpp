#include "engine/kinds/tank/text/Words.h"

#include "engine/core/Text.h"
#include "engine/logic/Tokens.h"

#include <algorithm>
#include <cmath>

namespace diorama::tank {
namespace {

/// In bytes. No-break spaces come with text that is pasted from a web page.
std::size_t leadingSpace(std::string_view text) {
    if (text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r')) {
        return 1;
    }
    return text.starts_with("\xC2\xA0") ? 2 : 0;
}

std::optional<double> parseHexadecimal(std::string_view word) {
    const double sign = word.starts_with('-') ? -1 : 1;
    word.remove_prefix(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    const std::size_t power = word.find('p');
    if (!word.starts_with("0x") || power == std::string_view::npos || power == 2) {
        return std::nullopt;
    }
    const std::size_t point = std::min(word.find('.'), power);
    double digits = 0;
    for (std::size_t at = 2; at < power; ++at) {
        const std::size_t digit = std::string_view("0123456789abcdef").find(word[at]);
        if (at != point && digit == std::string_view::npos) {
            return std::nullopt;
        }
        digits = at == point ? digits : digits * 16 + static_cast<double>(digit);
    }
    const auto exponent = parseNumber(word.substr(power + 1));
    if (!exponent) {
        return std::nullopt;
    }
    const double fractionBits = point == power ? 0 : 4 * static_cast<double>(power - point - 1);
    const double number = sign * std::ldexp(digits, static_cast<int>(std::clamp(*exponent - fractionBits, -1e4, 1e4)));
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Of the quoted text at the start of `text`, with its quotes. One that is never closed runs to the line's last word.
std::size_t quotedLength(std::string_view text) {
    const std::size_t end = text.find_last_not_of(" \t\r\n") + 1;
    for (std::size_t at = 1; at < end; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == '"') {
            return at + 1;
        }
    }
    return end;
}

} // namespace

Words::Words(std::string_view line) : bytes(line) {
    std::string_view text = withoutByteOrderMark(line);
    list.reserve(12);
    while (!text.empty() && text[0] != '#') {
        std::size_t length = 0;
        while (length < text.size() && text[length] != '#' && leadingSpace(text.substr(length)) == 0) {
            const bool quotes = text[length] == '"' &&
                                (isRuleLine(*this) || isTagLine(*this, waveTag) || isTagLine(*this, objectiveTag) ||
                                 (length == namePrefix.size() && isNameWord(text)));
            length += quotes ? quotedLength(text.substr(length)) : 1;
        }
        if (length > 0) {
            list.push_back(text.substr(0, length));
        }
        text.remove_prefix(length > 0 ? length : leadingSpace(text));
    }
    comment = trimmed(text);
}

bool isTagLine(const Words& words, std::string_view tag) {
    return words.size() > 0 && sameWord(words[0], tag);
}

bool isRuleLine(const Words& words) {
    return isTagLine(words, ruleTag);
}

std::string unquoted(std::string_view word) {
    if (!word.starts_with('"')) {
        return std::string(word);
    }
    // The last token is the end.
    const auto tokens = logic::tokenise(word);
    return tokens && tokens->size() == 2 ? tokens->front().text : "";
}

bool isNameWord(std::string_view word) {
    return word.size() >= namePrefix.size() && word[namePrefix.size() - 1] == '=' &&
           sameWord(word.substr(0, namePrefix.size()), namePrefix);
}

std::size_t Words::offsetOf(std::size_t index) const {
    if (index < size()) {
        return static_cast<std::size_t>(list[index].data() - bytes.data());
    }
    return list.empty() ? 0 : offsetOf(size() - 1) + list.back().size();
}

std::size_t Words::offsetOfComment() const {
    return comment.empty() ? bytes.size() : static_cast<std::size_t>(comment.data() - bytes.data());
}

int Words::columnOf(std::size_t index) const {
    const std::string_view before = withoutByteOrderMark(bytes.substr(0, offsetOf(index)));
    return 1 + static_cast<int>(std::count_if(before.begin(), before.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

Message surplusWords(const Words& words, std::size_t used) {
    const std::string_view surplus = words.text().substr(words.offsetOf(used) - words.offsetOf(0));
    return Message::tr("“%1” comes after the last field; it is kept, and does nothing").arg(surplus);
}

Result<> requirePlainText(std::string_view bytes) {
    if (bytes.find('\0') != std::string_view::npos) {
        return fail(Message::tr("this is not plain text; if it is UTF-16, save it as UTF-8"));
    }
    return {};
}

std::string asPath(std::string_view word) {
    std::string path(word);
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

bool sameWord(std::string_view a, std::string_view b) {
    return a.size() == b.size() && (a == b || lowerCase(a) == lowerCase(b));
}

std::optional<double> parseJavaNumber(std::string_view word) {
    if (const auto plain = parseNumber(word)) {
        return plain;
    }
    std::string lower = lowerCase(word);
    if (lower.ends_with('f') || lower.ends_with('d')) {
        lower.pop_back();
    }
    return lower.find('x') == std::string::npos ? parseNumber(lower) : parseHexadecimal(lower);
}

} // namespace diorama::tank
