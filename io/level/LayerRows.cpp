#include "io/level/LayerRows.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace diorama {
namespace {

constexpr std::string_view letters = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::size_t widestPicture = 128;

constexpr auto letterValues = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    for (std::size_t value = 0; value < letters.size(); ++value) {
        values[static_cast<unsigned char>(letters[value])] = static_cast<std::int8_t>(value);
    }
    return values;
}();

} // namespace

void appendRow(std::string& out, std::span<const CellValue> row) {
    constexpr std::size_t longestValue = sizeof("(65535)");
    std::vector<char> text(row.size() * longestValue);
    char* next = text.data();
    char* const end = next + text.size();
    for (std::size_t at = 0; at < row.size();) {
        const CellValue value = row[at];
        if (value < letters.size()) {
            *next++ = letters[value];
        } else {
            *next++ = '(';
            next = std::to_chars(next, end, value).ptr;
            *next++ = ')';
        }
        std::size_t run = 1;
        while (row.size() > widestPicture && at + run < row.size() && row[at + run] == value) {
            ++run;
        }
        next = run > 1 ? std::to_chars(next, end, run).ptr : next;
        at += run;
    }
    out.append(text.data(), next);
}

Result<CellValue> parseRow(std::string_view text, std::span<CellValue> row) {
    const char* const end = text.data() + text.size();
    std::size_t filled = 0;
    CellValue largest = 0;
    for (const char* next = text.data(); next != end;) {
        const char* const start = next;
        CellValue value = 0;
        if (const std::int8_t letter = letterValues[static_cast<unsigned char>(*next++)]; letter >= 0) {
            value = static_cast<unsigned char>(letter);
        } else {
            const auto number = std::from_chars(next, end, value);
            if (*start != '(' || number.ec != std::errc() || number.ptr == end || *number.ptr != ')') {
                return fail(Message::tr("character %1 is not a cell value").arg(start - text.data() + 1));
            }
            next = number.ptr + 1;
        }
        std::size_t run = 1;
        if (next != end && *next >= '0' && *next <= '9') {
            run = row.size() + 1; // Stays so if the number is too large to read.
            next = std::from_chars(next, end, run).ptr;
        }
        if (run > row.size() - filled) {
            return fail(Message::tr("it has more than %n cell(s)", nullptr, static_cast<int>(row.size())));
        }
        std::fill_n(row.data() + filled, run, value);
        filled += run;
        largest = std::max(largest, value);
    }
    if (filled != row.size()) {
        return fail(Message::tr("it has %n cell(s), not %1", nullptr, static_cast<int>(filled)).arg(row.size()));
    }
    return largest;
}

} // namespace diorama
