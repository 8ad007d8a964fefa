#include "engine/logic/Tokens.h"

#include "engine/core/Text.h"

#include <algorithm>
#include <array>

namespace diorama::logic {
namespace {

constexpr std::size_t longestRule = 4096;
constexpr std::string_view hardSpace = "\xC2\xA0";

auto failAt(std::size_t offset, Message cause) {
    return fail(std::move(cause), {}, 0, static_cast<int>(offset) + 1);
}

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// As a word processor puts them for straight ones.
bool startsWithCurlyQuote(std::string_view text) {
    constexpr std::array<std::string_view, 7> quotes{"“", "”", "„", "‘", "’", "«", "»"};
    return std::any_of(quotes.begin(), quotes.end(), [&](std::string_view quote) { return text.starts_with(quote); });
}

std::size_t wordEnd(std::string_view text, std::size_t at) {
    while (at < text.size() && isWordByte(text[at]) && !text.substr(at).starts_with(hardSpace) &&
           !startsWithCurlyQuote(text.substr(at))) {
        ++at;
    }
    return at;
}

Result<Token> quotedAt(std::string_view text, std::size_t first) {
    Token token{Token::Type::Quoted, {}, first};
    for (std::size_t at = first + 1; at < text.size(); ++at) {
        if (text[at] == '"') {
            token.length = at + 1 - first;
            return token;
        }
        if (text[at] != '\\') {
            token.text += text[at];
            continue;
        }
        const char escaped = ++at < text.size() ? text[at] : '\0';
        if (escaped != '"' && escaped != '\\' && escaped != 'n') {
            return failAt(at - 1,
                          Message::tr("a backslash in a text is written twice, and a path has forward slashes"));
        }
        token.text += escaped == 'n' ? '\n' : escaped;
    }
    return failAt(first, Message::tr("this text has no closing quote"));
}

Result<Token> tokenAt(std::string_view text, std::size_t first) {
    const std::string_view rest = text.substr(first);
    if (rest.front() == '"') {
        return quotedAt(text, first);
    }
    if (rest.front() == '\'' || startsWithCurlyQuote(rest)) {
        return failAt(first, Message::tr("a text goes between straight double quotes: %1").arg("\"…\""));
    }
    const bool isSigned = rest.size() > 1 && (rest[0] == '-' || rest[0] == '+') && isDigit(rest[1]);
    const std::size_t digitsEnd = std::min(rest.find_first_not_of("0123456789", isSigned ? 1 : 0), rest.size());
    std::size_t end = wordEnd(rest, isSigned ? 1 : 0);
    if (isSigned || (end > 0 && end == digitsEnd)) {
        end = digitsEnd;
        if (end + 1 < rest.size() && (rest[end] == '.' || rest[end] == ',') && isDigit(rest[end + 1])) {
            if (rest[end] == ',') {
                return failAt(first + end, Message::tr("a number has a decimal point, and no comma"));
            }
            end = std::min(rest.find_first_not_of("0123456789", end + 1), rest.size());
        }
        const std::size_t start = rest[0] == '+' ? 1 : 0;
        return Token{Token::Type::Number, std::string(rest.substr(start, end - start)), first, end};
    }
    if (end > 0) {
        return Token{Token::Type::Word, lowerCase(rest.substr(0, end)), first, end};
    }
    const bool isPair =
        rest.size() > 1 && rest[1] == '=' && std::string_view("=!<>").find(rest[0]) != std::string_view::npos;
    const std::size_t length = isPair ? 2 : 1;
    return Token{Token::Type::Symbol, rest[0] == '=' ? "==" : std::string(rest.substr(0, length)), first, length};
}

} // namespace

bool isWordByte(char byte) {
    const int lower = byte | 0x20;
    return (byte & 0x80) != 0 || byte == '_' || isDigit(byte) || (lower >= 'a' && lower <= 'z');
}

Result<std::vector<Token>> tokenise(std::string_view text) {
    if (text.size() > longestRule) {
        return failAt(0, Message::tr("a rule can have at most %1 bytes").arg(longestRule));
    }
    std::vector<Token> tokens;
    std::size_t at = 0;
    while (at < text.size() && text[at] != '#') {
        if (text.substr(at).starts_with(hardSpace)) {
            at += hardSpace.size();
        } else if (static_cast<unsigned char>(text[at]) <= ' ') {
            ++at;
        } else {
            DIORAMA_TRY(token, tokenAt(text, at));
            at += token.length;
            tokens.push_back(std::move(token));
        }
    }
    tokens.push_back({Token::Type::End, {}, at, 0});
    return tokens;
}

} // namespace diorama::logic
