#pragma once

#include "engine/core/Result.h"
#include "engine/world/Layer.h"
#include "engine/world/Surface.h"

/// A row of a layer as text, a symbol for each cell: "." is 0, a to z are 1 to 26, A to Z are 27 to 52, and "(53)" is
/// any other. A number after a symbol repeats it.
namespace diorama {

int rowCount(const Surface& surface);
/// The last row of a sphere is short.
int cellsInRow(const Surface& surface, int row);

std::string symbolText(CellValue symbol);
/// Null unless the text is exactly one symbol.
std::optional<CellValue> parseSymbol(std::string_view text);

/// Spells the rows of one layer, and reads them.
class RowCodec {
public:
    /// Each value up to `largest` is its own symbol.
    explicit RowCodec(CellValue largest) : largest_(largest) {}
    /// Value 1 has the first of these symbols, and so on. 0 is its own.
    explicit RowCodec(std::span<const CellValue> symbols);

    /// Narrow rows are spelled out in full, so that a small map can be read as a picture. Valid until the next call.
    std::string_view spell(std::span<const CellValue> row);
    /// Fills `row` exactly.
    Result<> parse(std::string_view text, std::span<CellValue> row) const;

private:
    CellValue largest_ = 0;
    /// Both are empty if values are their own symbols. A symbol that stands for nothing has the value 0.
    std::vector<CellValue> symbolByValue_;
    std::vector<CellValue> valueBySymbol_;
    std::string text_;
};

} // namespace diorama
