#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"
#include "engine/core/Value.h"

#include <functional>

namespace diorama {

/// A map whose cells are symbols that mean nothing until a legend says what: characters, numbers or colours.
struct SymbolGrid {
    static constexpr std::size_t mostSymbols = 1024;

    struct Symbol {
        /// As a legend spells it. Empty for where the source has no cell, as past the end of a short row.
        std::string key;
        std::size_t count = 0;
        /// For a pixel.
        std::optional<Colour> colour = {};
        /// For a tile or an object: the names that may say what it is, and how it looks.
        std::string hints = {};
        std::function<Image()> picture = {};
    };

    /// Each cell is a place in `symbols`.
    using Plane = Bitmap<std::uint16_t>;

    std::string name;
    std::vector<Symbol> symbols;
    /// At least one, and all of one size. Only a map of tiles has more.
    std::vector<Plane> planes;
    /// Its source is one long list, so its width is a guess.
    bool isFlat = false;

    int width() const { return planes.front().width; }
    int height() const { return planes.front().height; }
    /// The place of a symbol, which is added if it is new. Fails past the limit.
    Result<std::uint16_t> symbolFor(const std::string& key);
    /// Gives a flat one another width.
    Result<> reshape(int columns);
    /// Counts the cells of each symbol, and drops those that have none.
    void tally();
    /// For each symbol, how many cells of the map's outline have it. Those that `isOutside` likes are not of the map.
    std::vector<std::size_t> rimCounts(const std::function<bool(const Symbol&)>& isOutside) const;
};

Result<> checkMapSize(std::size_t width, std::size_t height);

/// A pixel a cell, or an equal square of them if the picture has been enlarged.
Result<SymbolGrid> gridOfPicture(const Image& picture, std::vector<Message>& warnings);

} // namespace diorama
