#pragma once

#include "io/import/maps/SymbolGrid.h"

namespace diorama {

/// The maps in a text: rows of characters, of numbers or of a spreadsheet, arrays in a program's source, or a .cub
/// scene.
struct TextGrids {
    static constexpr std::size_t mostBytes = std::size_t{128} << 20;

    /// In the order of the text. There is at least one, and their names differ.
    std::vector<SymbolGrid> grids;
    /// What else it says: the members of a JSON object, or for each other line, its first word and the rest.
    Properties header;

    static Result<TextGrids> read(std::string_view text);

    /// The place of the first of the largest.
    std::size_t largest() const;
    /// Whether that has few enough different symbols to be a map, rather than prose or a table.
    bool isPlausible() const;
};

/// Names what is left of a header once an importer has taken what it can use.
void warnOfHeader(std::vector<Message>& warnings, const Properties& header);

} // namespace diorama
