#include "io/import/maps/TextGrid.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/import/NameWords.h"
#include "io/import/maps/SourceArrays.h"
#include "io/import/maps/SourceStrings.h"
#include "io/import/maps/TextRows.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace diorama {
namespace {

constexpr std::size_t smallestSide = 3;

/// A title, a size, a comment or a setting, such as "height 26", "NO ./north.xpm" or "F 50,50,0".
bool isHeading(std::string_view line) {
    static const QRegularExpression heading(R"(^\s*(?:)"
                                            R"([A-Z]{1,2}\s+\S*[./]\S*[a-z])"        // A .cub scene's texture,
                                            R"(|[FC]\s+\d+\s*,\s*\d+\s*,\s*\d+\s*$)" // and its colour.
                                            R"(|(?:R\s+)?\d+[\s,x]+\d+\s*$)"         // A size.
                                            R"(|//|sep=|\w+\s*=|[\])}]+;?\s*$)" // A program's or a spreadsheet's own.
                                            R"())");
    static const QRegularExpression prose(
        R"((?:^|[\s\[#;])[A-Za-z_]?(?=[a-z]*[aeiou])(?!([a-z])\1)[a-z]{3,}(?:[\s:=\]]|$))");
    const QString text = QString::fromStdString(std::string(line.substr(0, 200)));
    return heading.match(text).hasMatch() || prose.match(text).hasMatch();
}

/// Without its end. Markdown's fence round a map counts as a blank line.
std::string_view bare(std::string_view line) {
    return line.starts_with("```") ? "" : line.substr(0, line.find_first_of("\r\n"));
}

void addToHeader(Properties& header, std::string_view line) {
    constexpr std::size_t mostLines = 64;
    const std::string_view text = trimmed(line);
    const std::string_view key = text.substr(0, text.find_first_of(" \t=:"));
    if (!text.empty() && header.size() < mostLines) {
        header.set(printable(std::string(key.substr(0, 32))), trimmed(text.substr(key.size())));
    }
}

/// The members of a JSON object. Of text that is only nearly that, each key in its quotes, so that it is named as
/// unread.
Properties membersIn(std::string_view text) {
    if (Result<Value> whole = parseJson(text)) {
        return whole->takeObject();
    }
    static const QRegularExpression key(R"("\w+"(?=\s*:))");
    Properties members;
    for (const QRegularExpressionMatch& match :
         key.globalMatch(QString::fromStdString(std::string(text.substr(0, 1 << 16))))) {
        addToHeader(members, match.captured().toStdString());
    }
    return members;
}

/// Each run of lines between blank ones is a map, less the headings at its ends.
Result<> readBlocks(std::vector<std::string_view> lines, TextGrids& found) {
    std::ranges::transform(lines, lines.begin(), bare);
    const auto isScene = [](std::string_view line) { return trimmed(line).starts_with("NO "); };
    // A .cub scene has one map, which may have blank lines between its rooms.
    const bool isOneMap = std::ranges::any_of(lines, isScene);
    const auto isBlank = [](std::string_view line) {
        return line.find_first_not_of(" \t,;") == std::string_view::npos;
    };
    const auto endsBlock = [&](std::string_view line) { return !isOneMap && trimmed(line).empty(); };
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end = std::find_if(first + 1, lines.end(), endsBlock);
        std::span block(first, end);
        const std::size_t usual = block[block.size() / 2].size();
        const auto isApart = [&](std::string_view line) {
            return isBlank(line) || ((line.size() != usual || isOneMap) && isHeading(line));
        };
        for (; !block.empty() && isApart(block.front()); block = block.subspan(1)) {
            addToHeader(found.header, block.front());
        }
        for (; !block.empty() && isApart(block.back()); block = block.first(block.size() - 1)) {
            addToHeader(found.header, block.back());
        }
        const auto isRagged = [&](std::string_view line) { return line.size() != usual && isHeading(line); };
        if (block.size() >= smallestSide && 3 * std::ranges::count_if(block, isRagged) < std::ssize(block)) {
            DIORAMA_TRY(grid, gridOfLines(block));
            if (grid.width() >= static_cast<int>(smallestSide)) {
                found.grids.push_back(std::move(grid));
            }
        } else {
            std::ranges::for_each(block, [&](std::string_view line) { addToHeader(found.header, line); });
        }
        first = end;
    }
    return {};
}

} // namespace

Result<TextGrids> TextGrids::read(std::string_view text) {
    if (text.size() > mostBytes) {
        return fail(Message::tr("the text is longer than the limit of %1 MiB").arg(mostBytes >> 20));
    }
    DIORAMA_CHECK(refuseConflictMarks(text));
    TextGrids found;
    const bool isText = text.find('\0') == std::string_view::npos;
    if (isText && text.find_first_of("[{(") != std::string_view::npos) {
        DIORAMA_TRY(arrays, gridsInSource(text));
        found.grids = std::move(arrays);
        found.header = found.grids.empty() ? Properties() : membersIn(text);
    }
    if (isText && found.grids.empty() && text.find_first_of("\"'`") != std::string_view::npos) {
        DIORAMA_CHECK(readBlocks(stringsInSource(text), found));
    }
    if (isText && found.grids.empty()) {
        found.header = {};
        DIORAMA_CHECK(readBlocks(splitLines(text), found));
    }
    if (found.grids.empty()) {
        return fail(Message::tr("no map is found in it; one needs at least three rows of three cells"));
    }
    std::set<std::string> names;
    for (SymbolGrid& grid : found.grids) {
        found.header.take(grid.name);
        found.header.take('"' + grid.name + '"');
        if (grid.name.empty() || names.contains(grid.name)) {
            grid.name += (grid.name.empty() ? "" : "-") + std::to_string(names.size() + 1);
        }
        names.insert(grid.name);
    }
    return found;
}

void warnOfHeader(std::vector<Message>& warnings, const Properties& header) {
    // The map itself shows its size, and comments and brackets say nothing.
    static const QRegularExpression idle(R"(^(?://|# \w|[\])};]+ $|\d{1,3}(?:[\s,x]+\d{1,3})?\s*$))");
    Words unread;
    for (const auto& [key, value] : header) {
        if (!idle.match(QString::fromStdString(key + " " + value.text())).hasMatch() &&
            !mentions(wordsOfName(key), "width height rows cols columns size")) {
            unread.push_back(key);
        }
    }
    warnOf(warnings, Message::tr("These lines or keys beside the map are not read: %1"), unread);
}

std::size_t TextGrids::largest() const {
    return std::ranges::max_element(grids, {}, [](const SymbolGrid& grid) { return grid.width() * grid.height(); }) -
           grids.begin();
}

bool TextGrids::isPlausible() const {
    const SymbolGrid& grid = grids[largest()];
    std::vector<std::size_t> counts;
    for (const SymbolGrid::Symbol& symbol : grid.symbols) {
        if (!symbol.key.empty()) {
            counts.push_back(symbol.count);
        }
    }
    std::ranges::sort(counts, std::greater());
    const std::size_t all = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
    return counts.size() >= 2 && 2 * (counts[0] + counts[1]) >= all;
}

} // namespace diorama
