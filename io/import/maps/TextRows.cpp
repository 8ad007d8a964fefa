#include "io/import/maps/TextRows.h"

#include "engine/core/Text.h"

#include <QString>

namespace diorama {
namespace {

/// 0 if cells are characters.
char separatorOf(std::span<const std::string_view> lines) {
    // A map of characters may have commas for its floor, but never after every other cell.
    for (const char separator : {',', ';', '\t'}) {
        const auto isSplit = [&](std::string_view line) {
            const auto count = std::ranges::count(line, separator);
            return count >= 2 && count * 8 >= std::ssize(trimmed(line));
        };
        const auto split = std::ranges::count_if(lines, isSplit);
        if (split == std::ssize(lines)) {
            return separator;
        }
    }
    const std::size_t columns = splitWords(lines.front()).size();
    const auto isSpaced = [&](std::string_view line) {
        const auto words = splitWords(line);
        return 2 * words.size() > columns && words.size() >= 3 &&
               std::ranges::all_of(words, [](std::string_view word) { return word.size() <= 4; });
    };
    return std::ranges::all_of(lines, isSpaced) ? ' ' : 0;
}

Result<> addRow(TextRows& rows, std::string_view line, char separator) {
    rows.rows.emplace_back();
    if (separator == ' ') {
        for (const std::string_view word : splitWords(line)) {
            DIORAMA_CHECK(rows.add(word));
        }
    }
    while (separator != ' ' && !line.empty()) {
        std::size_t length = std::min(line.find(separator), line.size());
        if (separator == 0) {
            // A character's later bytes start with the bits 10.
            const auto isFirst = [](char byte) { return (byte & 0xC0) != 0x80; };
            length = std::find_if(line.begin() + 1, line.end(), isFirst) - line.begin();
        }
        std::string_view cell = separator == 0 ? line.substr(0, length) : trimmed(line.substr(0, length));
        if (cell.size() > 1 && (cell.front() == '"' || cell.front() == '\'') && cell.back() == cell.front()) {
            cell = cell.substr(1, cell.size() - 2);
        }
        line.remove_prefix(std::min(line.size(), length + (separator == 0 ? 0 : 1)));
        if (separator == 0 || !cell.empty() || !trimmed(line).empty() || line.starts_with(separator)) {
            DIORAMA_CHECK(rows.add(cell.empty() ? " " : cell));
        }
    }
    return {};
}

} // namespace

Result<> TextRows::add(std::string_view symbol) {
    auto known = places_.find(symbol);
    if (known == places_.end()) {
        DIORAMA_TRY(place, grid.symbolFor(
                               QString::fromUtf8(symbol.data(), static_cast<qsizetype>(symbol.size())).toStdString()));
        known = places_.emplace(symbol, place).first;
    }
    rows.back().push_back(known->second);
    return {};
}

Result<SymbolGrid> TextRows::finish() && {
    std::size_t width = 0;
    for (const auto& row : rows) {
        width = std::max(width, row.size());
    }
    DIORAMA_CHECK(checkMapSize(width, rows.size()));
    DIORAMA_TRY(none, grid.symbolFor({}));
    SymbolGrid::Plane& cells = grid.planes.emplace_back(static_cast<int>(width), static_cast<int>(rows.size()), none);
    for (int y = 0; y < cells.height; ++y) {
        std::ranges::copy(rows[y], &cells.at(0, y));
    }
    grid.tally();
    return std::move(grid);
}

Result<SymbolGrid> gridOfLines(std::span<const std::string_view> lines) {
    DIORAMA_CHECK(checkMapSize(1, lines.size()));
    const char separator = separatorOf(lines);
    // Where spaces are not the floor, those that end a line are an editor's and no cells.
    const bool isTrimmed =
        separator == 0 && std::ranges::any_of(lines, [](std::string_view line) {
            return line.find('.') != std::string_view::npos || line.find("00") != std::string_view::npos;
        });
    TextRows rows;
    for (const std::string_view line : lines) {
        DIORAMA_CHECK(addRow(rows, isTrimmed ? line.substr(0, line.find_last_not_of(" \t") + 1) : line, separator));
        DIORAMA_CHECK(checkMapSize(std::max<std::size_t>(1, rows.rows.back().size()), lines.size()));
    }
    return std::move(rows).finish();
}

} // namespace diorama
