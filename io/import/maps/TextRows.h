#pragma once

#include "io/import/maps/SymbolGrid.h"

#include <span>

namespace diorama {

/// Rows of a map, each as its symbols' places in `grid`, which has no plane yet.
struct TextRows {
    SymbolGrid grid;
    std::vector<std::vector<std::uint16_t>> rows;

    /// Adds a cell to the last row.
    Result<> add(std::string_view symbol);
    /// Short rows are filled out with the symbol that has no key.
    Result<SymbolGrid> finish() &&;

private:
    /// By the text of a symbol.
    std::map<std::string, std::uint16_t, std::less<>> places_;
};

/// Lines as a map: their cells lie between commas, semicolons, tabs or spaces, or else each character is one.
Result<SymbolGrid> gridOfLines(std::span<const std::string_view> lines);

} // namespace diorama
