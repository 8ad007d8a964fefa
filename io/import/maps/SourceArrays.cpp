#include "io/import/maps/SourceArrays.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "io/import/maps/TextRows.h"

#include <QRegularExpression>

#include <cmath>

namespace diorama {
namespace {

constexpr std::size_t smallestSide = 3;

struct Token {
    enum class Type : std::uint8_t { End, Open, Close, Word, String, Other };

    Type type = Type::End;
    std::string_view text = {};
    /// A line has ended since the last token.
    bool startsLine = false;
};

class Tokens {
public:
    explicit Tokens(std::string_view text) : rest_(text) {}

    Token next() {
        using enum Token::Type;
        bool startsLine = false;
        while (!rest_.empty()) {
            const char c = rest_.front();
            if (c == '#' || rest_.starts_with("//") || rest_.starts_with("--")) {
                take(rest_.find_first_of("\r\n"));
            } else if (rest_.starts_with("/*")) {
                take(rest_.find("*/"));
                take(2);
            } else if (c == ',' || static_cast<unsigned char>(c) <= ' ') {
                startsLine = startsLine || c == '\n' || c == '\r';
                take(1);
            } else if (c == '"' || c == '\'') {
                take(1);
                const std::string_view text = take(rest_.find_first_of(std::string{c, '\n'}));
                take(1);
                return {String, text, startsLine};
            } else if (isInWord(c)) {
                return {Word, take(std::ranges::find_if_not(rest_, isInWord) - rest_.begin()), startsLine};
            } else {
                return {c == '[' || c == '{' || c == '('   ? Open
                        : c == ']' || c == '}' || c == ')' ? Close
                                                           : Other,
                        take(1), startsLine};
            }
        }
        return {};
    }

private:
    static bool isInWord(char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '-';
    }

    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
};

/// What lies between one pair of brackets.
struct List {
    std::string_view name;
    std::vector<std::string_view> items;
    /// How many of the items each line has.
    std::vector<std::size_t> lines{0};
    /// The lists inside it that hold only items.
    std::vector<std::vector<std::string_view>> rows;
    bool hasOnlyStrings = true;
    bool hasCode = false;
    /// The last word or string before an "=" or a ":" in it.
    std::string_view assigned;
    std::string_view lastWord;
};

bool hasEvenLines(const List& list) {
    return list.lines.size() >= smallestSide && list.lines.front() >= smallestSide &&
           std::ranges::count(list.lines, list.lines.front()) == std::ssize(list.lines);
}

/// Rather than a map each. A formatter may have wrapped long ones.
bool areRows(std::span<const List> parts) {
    const auto isRow = [&](const List& part) {
        const bool isWrapped = !hasEvenLines(part) && part.items.size() == parts.front().items.size();
        return (part.lines.size() == 1 || isWrapped) && (!part.hasOnlyStrings || part.items.front().size() == 1);
    };
    return parts.size() >= smallestSide && std::ranges::all_of(parts, isRow);
}

/// Lines of equal length, a size that the text mentions, a square, or else the width at which rows are most alike.
std::size_t guessWidth(const List& list, std::string_view text) {
    const std::size_t count = list.items.size();
    if (hasEvenLines(list)) {
        return list.lines.front();
    }
    static const QRegularExpression mention(
        R"((\d{1,4}) ?[x*] ?(\d{1,4})|(?:width|cols|columns|map_?[wx])\W{1,4}(\d{1,4}))",
        QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& match :
         mention.globalMatch(QString::fromStdString(std::string(text.substr(0, 1 << 16))))) {
        const std::size_t width = std::max(match.captured(1).toUInt(), match.captured(3).toUInt());
        if (width >= smallestSide &&
            (match.captured(2).isEmpty() ? count % width == 0 : width * match.captured(2).toUInt() == count)) {
            return width;
        }
    }
    std::pair<double, std::size_t> best{-1, static_cast<std::size_t>(std::lround(std::sqrt(count)))};
    for (std::size_t width = smallestSide;
         best.second * best.second != count && width <= std::min<std::size_t>(count / smallestSide, limits::mapSide);
         ++width) {
        const std::size_t tried = count % width == 0 ? std::min<std::size_t>(count - width, 1 << 16) : 0;
        std::size_t alike = 0;
        for (std::size_t at = 0; at < tried; ++at) {
            alike += list.items[at] == list.items[at + width] ? 1 : 0;
        }
        best = tried > 0 ? std::max(best, {static_cast<double>(alike) / static_cast<double>(tried), width}) : best;
    }
    return best.second;
}

/// Four small letters that differ, as in a name and hardly ever in every row of a map.
bool hasWord(std::string_view item) {
    static const QRegularExpression word(R"(([a-z])(?!\1)([a-z])(?!\1|\2)([a-z])(?!\2|\3)[a-z])");
    return word.match(QString::fromStdString(std::string(item))).hasMatch();
}

/// Nothing if the list is no map.
Result<std::optional<SymbolGrid>> gridOf(List& list, std::string_view text) {
    const auto isRow = [](const auto& row) { return row.size() >= smallestSide; };
    const bool isFlat = list.rows.empty();
    if (list.hasCode) {
        return std::nullopt;
    }
    if (isFlat && list.hasOnlyStrings && list.items.size() >= smallestSide && std::ranges::all_of(list.items, isRow)) {
        // Any list of names is a list of strings, but its items have words, and mostly differ in length.
        if (std::ranges::all_of(list.items, [](std::string_view item) {
                return hasWord(item) && splitWords(item).size() < smallestSide;
            })) {
            return std::nullopt;
        }
        const auto isAlike = [&](std::string_view item) {
            const std::size_t words = splitWords(item).size();
            return item.size() == list.items.front().size() ||
                   (words >= smallestSide && words == splitWords(list.items.front()).size());
        };
        const bool isMap =
            std::ranges::all_of(list.items, isAlike) || (list.items.front().size() >= 8 && list.items.size() >= 6);
        return isMap ? gridOfLines(list.items).map([](SymbolGrid&& grid) { return std::optional(std::move(grid)); })
                     : std::nullopt;
    }
    if (isFlat && list.items.size() >= smallestSide * smallestSide) {
        const std::size_t width = guessWidth(list, text);
        for (std::size_t at = 0; at < list.items.size(); at += width) {
            list.rows.emplace_back(list.items.data() + at, list.items.data() + std::min(at + width, list.items.size()));
        }
    } else if (!list.items.empty() || list.rows.size() < smallestSide || !std::ranges::all_of(list.rows, isRow)) {
        return std::nullopt;
    }
    TextRows rows;
    for (const auto& row : list.rows) {
        rows.rows.emplace_back();
        for (const std::string_view item : row) {
            if (!rows.add(item)) {
                return std::nullopt; // A table of that many different numbers is something else.
            }
        }
    }
    DIORAMA_TRY(grid, std::move(rows).finish());
    grid.isFlat = isFlat;
    return std::move(grid);
}

void takeIn(List& list, const Token& token) {
    if (token.type == Token::Type::Other) {
        list.hasCode = true;
        list.assigned = token.text == "=" || token.text == ":" ? list.lastWord : list.assigned;
        list.items.clear();
        return;
    }
    list.lastWord = token.text;
    list.hasOnlyStrings = list.hasOnlyStrings && token.type == Token::Type::String;
    if (!list.hasCode) {
        if (token.startsLine && list.lines.back() > 0) {
            list.lines.push_back(0);
        }
        ++list.lines.back();
        list.items.push_back(token.text);
    }
}

} // namespace

Result<std::vector<SymbolGrid>> gridsInSource(std::string_view text) {
    constexpr std::size_t mostGrids = 1024;
    std::vector<SymbolGrid> grids;
    std::vector<List> open(1);
    // Whether a list of items is a map or a row of one shows only when the list around it ends.
    std::vector<std::vector<List>> inner(1);
    const auto harvest = [&](List& list) -> Result<bool> {
        DIORAMA_TRY(grid, gridOf(list, text));
        if (grid && grids.size() < mostGrids) {
            grids.emplace_back(std::move(*grid)).name = list.name;
        }
        return grid.has_value();
    };
    Tokens tokens(text);
    for (Token token = tokens.next(); !open.empty(); token = tokens.next()) {
        if (token.type == Token::Type::Open) {
            if (open.size() > limits::nesting) {
                return grids;
            }
            const std::string_view name = open.back().assigned.empty() ? open.back().name : open.back().assigned;
            open.emplace_back().name = name;
            inner.emplace_back();
        } else if (token.type == Token::Type::End || (token.type == Token::Type::Close && open.size() > 1)) {
            List list = std::move(open.back());
            std::vector<List> parts = std::move(inner.back());
            open.pop_back();
            inner.pop_back();
            const bool holdsRows = !list.hasCode && list.items.empty() && areRows(parts);
            for (List& part : parts) {
                if (holdsRows) {
                    list.rows.push_back(std::move(part.items));
                } else {
                    DIORAMA_CHECK(harvest(part));
                }
            }
            if (holdsRows) {
                DIORAMA_CHECK(harvest(list));
            } else if (!open.empty() && parts.empty() && !list.hasCode && list.items.size() >= smallestSide) {
                inner.back().push_back(std::move(list));
            }
        } else if (open.size() > 1 || (token.type != Token::Type::Close && token.text != ";")) {
            // Rows that are copied out of an array may have its end after them.
            takeIn(open.back(), token);
        }
    }
    return grids;
}

} // namespace diorama
