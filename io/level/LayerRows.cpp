#include "io/level/LayerRows.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace diorama {
namespace {

constexpr std::string_view letters = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
static_assert(letters.size() == Layer::letterSymbols + 1);
constexpr std::size_t widestPicture = 128;
constexpr std::size_t longestSymbol = sizeof("(65535)");

constexpr auto letterValues = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    for (std::size_t value = 0; value < letters.size(); ++value) {
        values[static_cast<unsigned char>(letters[value])] = static_cast<std::int8_t>(value);
    }
    return values;
}();

/// Returns the end of what it wrote.
char* putSymbol(char* out, CellValue symbol) {
    if (symbol < letters.size()) {
        *out = letters[symbol];
        return out + 1;
    }
    *out = '(';
    char* const closer = std::to_chars(out + 1, out + longestSymbol, symbol).ptr;
    *closer = ')';
    return closer + 1;
}

/// Returns the end of the symbol at `start`, or null if there is none.
const char* takeSymbol(const char* start, const char* end, CellValue& symbol) {
    if (const std::int8_t letter = letterValues[static_cast<unsigned char>(*start)]; letter >= 0) {
        symbol = static_cast<unsigned char>(letter);
        return start + 1;
    }
    const auto number = std::from_chars(start + 1, end, symbol);
    const bool isBracketed = *start == '(' && number.ec == std::errc() && number.ptr != end && *number.ptr == ')';
    return isBracketed ? number.ptr + 1 : nullptr;
}

/// May fill more of `cells` than the run, which the next one overwrites: whole blocks are far quicker to store.
void fillRun(std::span<CellValue> cells, std::size_t run, CellValue value) {
    constexpr std::size_t block = 16;
    if (run + block > cells.size()) {
        std::fill_n(cells.data(), run, value);
        return;
    }
    for (std::size_t at = 0; at < run; at += block) {
        std::fill_n(cells.data() + at, block, value);
    }
}

} // namespace

int rowCount(const Surface& surface) {
    return (surface.cellCount() + surface.rowLength() - 1) / surface.rowLength();
}

int cellsInRow(const Surface& surface, int row) {
    return std::min(surface.rowLength(), surface.cellCount() - row * surface.rowLength());
}

std::string symbolText(CellValue symbol) {
    std::array<char, longestSymbol> text{};
    return {text.data(), putSymbol(text.data(), symbol)};
}

std::optional<CellValue> parseSymbol(std::string_view text) {
    const char* const first = text.data();
    const char* const end = first + text.size();
    CellValue symbol = 0;
    if (text.empty() || takeSymbol(first, end, symbol) != end) {
        return std::nullopt;
    }
    return symbol;
}

RowCodec::RowCodec(std::span<const CellValue> symbols) : symbolByValue_(1) {
    symbolByValue_.insert(symbolByValue_.end(), symbols.begin(), symbols.end());
    largest_ = *std::max_element(symbolByValue_.begin(), symbolByValue_.end());
    valueBySymbol_.resize(largest_ + 1);
    for (std::size_t value = 0; value < symbolByValue_.size(); ++value) {
        valueBySymbol_[symbolByValue_[value]] = static_cast<CellValue>(value);
    }
}

std::string_view RowCodec::spell(std::span<const CellValue> row) {
    text_.resize(std::max(text_.size(), row.size() * longestSymbol));
    const std::span<const CellValue> symbols = symbolByValue_;
    char* const start = text_.data();
    char* const end = start + text_.size();
    char* next = start;
    for (std::size_t at = 0; at < row.size();) {
        const CellValue value = row[at];
        next = putSymbol(next, value < symbols.size() ? symbols[value] : value);
        std::size_t run = 1;
        while (row.size() > widestPicture && at + run < row.size() && row[at + run] == value) {
            ++run;
        }
        if (run > 1) {
            next = std::to_chars(next, end, run).ptr;
        }
        at += run;
    }
    return {start, static_cast<std::size_t>(next - start)};
}

Result<> RowCodec::parse(std::string_view text, std::span<CellValue> row) const {
    const std::span<const CellValue> values = valueBySymbol_;
    const CellValue largest = largest_;
    const char* const end = text.data() + text.size();
    std::size_t filled = 0;
    for (const char* next = text.data(); next != end;) {
        const char* const start = next;
        CellValue symbol = 0;
        next = takeSymbol(start, end, symbol);
        if (next == nullptr) {
            return fail(Message::tr("character %1 is not a cell value").arg(start - text.data() + 1));
        }
        const CellValue value = symbol < values.size() ? values[symbol] : symbol;
        if (symbol > largest || (value == 0 && symbol != 0)) {
            return fail(values.empty() ? Message::tr("it holds %1, and the most allowed is %2").arg(symbol).arg(largest)
                                       : Message::tr("it holds “%1”, which the legend lacks").arg(symbolText(symbol)));
        }
        const char* const digits = next;
        std::size_t run = 0;
        for (; next != end && *next >= '0' && *next <= '9' && run <= row.size(); ++next) {
            run = run * 10 + static_cast<std::size_t>(*next - '0');
        }
        run = next == digits ? 1 : run;
        if (run > row.size() - filled) {
            return fail(Message::tr("it has more than %n cell(s)", nullptr, static_cast<int>(row.size())));
        }
        fillRun(row.subspan(filled), run, value);
        filled += run;
    }
    if (filled != row.size()) {
        return fail(Message::tr("it has %n cell(s), not %1", nullptr, static_cast<int>(filled)).arg(row.size()));
    }
    return {};
}

} // namespace diorama
