#include "engine/core/JsonFault.h"

#include "engine/core/Text.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr std::string_view jsonSpace = " \t\r\n";
constexpr std::string_view jsonMarks = "{}[],:";

bool isAmong(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

/// The mark, quoted text or word that follows `token` in `text`; empty at the end.
std::string_view tokenAfter(std::string_view text, std::string_view token) {
    std::string_view rest = text.substr(token.data() + token.size() - text.data());
    rest.remove_prefix(std::min(rest.find_first_not_of(jsonSpace), rest.size()));
    if (rest.empty() || isAmong(rest[0], jsonMarks)) {
        return rest.substr(0, 1);
    }
    if (rest[0] != '"') {
        return rest.substr(0, rest.find_first_of(" \t\r\n{}[],:\""));
    }
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != '"') {
        end += rest[end] == '\\' ? 2 : 1;
    }
    return rest.substr(0, end + 1);
}

std::string_view firstToken(std::string_view text) {
    return tokenAfter(text, withoutByteOrderMark(text).substr(0, 0));
}

/// `place` is a part of `text`.
Error faultAt(std::string_view text, std::string_view place, Message cause) {
    const std::string_view before = withoutByteOrderMark(text.substr(0, place.data() - text.data()));
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {std::move(cause),
            {},
            1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
            1 + static_cast<int>(decodeUtf8(line).size())};
}

bool startsWithDigit(std::string_view token) {
    return !token.empty() && token[0] >= '0' && token[0] <= '9';
}

std::string_view excerptOf(std::string_view token) {
    std::size_t length = std::min<std::size_t>({token.size(), token.find_first_of("\r\n"), 24});
    while (length > 0 && length < token.size() && (token[length] & 0xC0) == 0x80) {
        --length; // So that no character is cut in two.
    }
    return token.substr(0, length);
}

/// What is wrong with a token whatever stands around it; empty if that is not the trouble.
Message faultOfToken(std::string_view token, std::string_view complaint) {
    const auto says = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
    if (token[0] == '/' || token[0] == '#') {
        return Message::tr("JSON has no comments; remove this one");
    }
    if (token[0] == '\'') {
        return Message::tr("JSON has no single quotes; use \"");
    }
    for (const std::string_view quote : {"“", "”", "„", "‘", "’", "«"}) {
        if (token.starts_with(quote)) {
            return Message::tr("%1 is a curly quote; use \"").arg(quote);
        }
    }
    if (token.starts_with("\xC2\xA0")) {
        return Message::tr("this is a no-break space; use a plain one");
    }
    if (says("invalid string: control character")) {
        return Message::tr(
            "this text lacks its closing \", or holds a line break or a tab; write those as \\n and \\t");
    }
    if (says("invalid string: ill-formed UTF-8")) {
        return Message::tr("this text is not UTF-8; save the file as UTF-8");
    }
    if (says("invalid string")) {
        return Message::tr("a backslash in a text must be doubled; in a path, use forward slashes");
    }
    if (says("number overflow")) {
        return Message::tr("the number %1 is too large").arg(excerptOf(token));
    }
    return {};
}

} // namespace

Error jsonSyntaxFault(std::string_view text, std::size_t offset, std::string_view complaint) {
    const auto says = [&](std::string_view words) { return complaint.find(words) != std::string_view::npos; };
    std::string_view earlier;
    std::string_view previous;
    std::string_view token = firstToken(text);
    if (token.empty()) {
        return {Message::tr("the file is empty")};
    }
    while (!token.empty() && token.data() + token.size() <= text.data() + offset) {
        earlier = previous;
        previous = token;
        token = tokenAfter(text, token);
    }
    const auto here = [&](Message cause) { return faultAt(text, token, std::move(cause)); };
    if (token.empty() || says("missing closing quote")) {
        return here(Message::tr("the JSON ends too early; the file may be cut off, or lack a closing bracket"));
    }
    if (says("expected end of input")) {
        const Message own = faultOfToken(token, {});
        return here(own.empty() ? Message::tr("“%1” follows the end of the JSON").arg(excerptOf(token)) : own);
    }
    if (const Message cause = faultOfToken(token, complaint); !cause.empty()) {
        return here(cause);
    }
    if (previous == "," && (token == "}" || token == "]")) {
        return faultAt(text, previous, Message::tr("JSON allows no comma before “%1”; remove it").arg(token));
    }
    if (previous == "," && startsWithDigit(token) && parseNumber(earlier) &&
        token.data() == earlier.data() + earlier.size() + 1) {
        return faultAt(text, earlier,
                       Message::tr("%1,%2 has a decimal comma; write %1.%2").arg(earlier).arg(excerptOf(token)));
    }
    const bool isMark = isAmong(token[0], jsonMarks);
    if (says("parsing object key") && !isMark) {
        return here(Message::tr("the key %1 needs double quotes").arg(excerptOf(token)));
    }
    if (says("parsing object separator")) {
        return here(Message::tr("a colon is missing after %1").arg(excerptOf(previous)));
    }
    const bool followsValue = !previous.empty() && !isAmong(previous[0], "{[,:");
    if (followsValue && isAmong(token[0], "}]")) {
        return here(Message::tr("“%1” does not match the bracket that is open").arg(token));
    }
    if (followsValue && !isAmong(token[0], ",:;")) {
        return faultAt(text, previous.substr(previous.size()),
                       Message::tr("a comma is missing after %1").arg(excerptOf(previous)));
    }
    if (isMark || followsValue) {
        return here(Message::tr("“%1” cannot stand here in JSON").arg(excerptOf(token)));
    }
    return here(
        Message::tr("“%1” is not a JSON value: a number such as 0.5, true, false, null, or text in double quotes")
            .arg(excerptOf(token)));
}

Error jsonRepeatedKeyFault(std::string_view text, std::string_view name, std::size_t keysBefore) {
    std::string_view key = firstToken(text);
    std::size_t keys = 0;
    for (std::string_view next = tokenAfter(text, key); !next.empty(); next = tokenAfter(text, next)) {
        keys += next == ":" ? 1 : 0;
        if (keys > keysBefore) {
            break;
        }
        key = next;
    }
    return faultAt(text, key, Message::tr("the key “%1” is there twice; keep one, or join the two").arg(name));
}

} // namespace diorama
