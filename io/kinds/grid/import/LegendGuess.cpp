#include "io/kinds/grid/import/LegendGuess.h"

#include "engine/core/Text.h"

namespace diorama {
namespace {

using Symbol = SymbolGrid::Symbol;

bool isOneOf(const Symbol& symbol, std::string_view keys) {
    return std::ranges::count(splitWords(keys), symbol.key) > 0;
}

/// How this map spells its floor, apart from spaces.
std::string_view floorsOf(const SymbolGrid& grid, std::span<const std::size_t> edge) {
    const auto placeOf = [&](std::string_view key) {
        return static_cast<std::size_t>(std::ranges::find(grid.symbols, key, &Symbol::key) - grid.symbols.begin());
    };
    const auto count = [&](std::string_view key) {
        return placeOf(key) < edge.size() ? grid.symbols[placeOf(key)].count : 0;
    };
    const auto onEdge = [&](std::string_view key) { return placeOf(key) < edge.size() ? edge[placeOf(key)] : 0; };
    // Tiled's CSV has -1 for an empty cell, and 0 for its first tile. Where spaces are the floor, 0 may be a wall too.
    const bool hasOtherFloor = count("-1") > 0 || (count(" ") > 2 * onEdge(" ") && onEdge(" ") < onEdge("0"));
    return count("-1") > count("0") || (hasOtherFloor && onEdge("0") > 2)
               ? "-1"
               : "0 0.0 00 0x0 0x00 . _ · False false None null nil";
}

/// Which symbol is the floor, where none is spelled as floors usually are: the commonest that is not the outline's.
std::size_t likeliestFloor(const SymbolGrid& grid, std::span<const std::size_t> rim,
                           std::span<const std::string> meanings) {
    const auto outline = static_cast<std::size_t>(std::ranges::max_element(rim) - rim.begin());
    std::pair<std::size_t, std::size_t> best{0, outline};
    for (std::size_t index = 0; index < grid.symbols.size(); ++index) {
        if (index != outline && meanings[index].empty()) {
            best = std::max(best, {grid.symbols[index].count, index});
        }
    }
    // Blocks that stand in an open field.
    return best.first * 5 < grid.symbols[outline].count - rim[outline] && grid.symbols[outline].key != "#"
               ? outline
               : best.second;
}

/// For what is neither floor nor part of the outline.
std::string guessRare(const Symbol& symbol, bool hasStart, bool hasSprites, const EntityGuesser& guesser) {
    if (symbol.colour) {
        const bool isRed = symbol.colour->r > 2 * std::max(symbol.colour->g, symbol.colour->b);
        return symbol.count > 1 ? "wall" : isRed || hasStart ? "exit" : "player_start";
    }
    if (symbol.key.size() > 2 && !parseNumber(symbol.key)) {
        const std::string type = guesser.suggestedBy(symbol.key);
        return !type.empty() ? type : mentions(wordsOfName(symbol.key), "floor empty air none") ? "floor" : "wall";
    }
    if (parseNumber(symbol.key)) {
        return hasSprites && symbol.key == "2" ? "marker" : "wall";
    }
    if (symbol.count == 1 && !hasStart && isOneOf(symbol, "N S E W P p @ s ^ v")) {
        return "player_start";
    }
    if (symbol.count <= 2 && isOneOf(symbol, "E X > G F")) {
        return "exit";
    }
    if (isOneOf(symbol, "D d /")) {
        return "door";
    }
    if (symbol.count <= 3 && isOneOf(symbol, "K k")) {
        return "key";
    }
    return isOneOf(symbol, "# W X x B w = | - + % *") || symbol.key.size() > 1 ? "wall" : "marker";
}

} // namespace

std::vector<std::string> guessGridLegend(const SymbolGrid& grid, const Properties& header,
                                         const EntityGuesser& guesser) {
    const std::vector<Symbol>& symbols = grid.symbols;
    const auto has = [&](std::string_view keys) {
        return std::ranges::any_of(symbols, [&](const Symbol& symbol) { return isOneOf(symbol, keys); });
    };
    const std::vector<std::size_t> edge = grid.rimCounts([](const Symbol& symbol) { return symbol.key.empty(); });
    const std::string_view floors = floorsOf(grid, edge);
    const auto isOutside = [&](const Symbol& symbol) {
        return symbol.key.empty() || (symbol.key == " " && has(floors) && edge[&symbol - symbols.data()] > 0);
    };
    const std::vector<std::size_t> rim = grid.rimCounts(isOutside);

    std::vector<std::string> meanings;
    std::ranges::transform(symbols, std::back_inserter(meanings), [&](const Symbol& symbol) {
        return isOutside(symbol)                                                       ? "outside"
               : isOneOf(symbol, floors) || symbol.key == " " || symbol.key == "clear" ? "floor"
                                                                                       : "";
    });
    if (std::ranges::count(meanings, "floor") == 0) {
        meanings[likeliestFloor(grid, rim, meanings)] = "floor";
    }
    // "E" is the start only where nothing else could be.
    for (const bool takesE : {false, true}) {
        for (std::size_t index = 0; index < symbols.size(); ++index) {
            if (meanings[index].empty() && (symbols[index].key == "E") == takesE) {
                const bool hasStart = std::ranges::count(meanings, "player_start") > 0;
                meanings[index] =
                    rim[index] > 2 ? "wall" : guessRare(symbols[index], hasStart, header.contains("S"), guesser);
            }
        }
    }
    return meanings;
}

} // namespace diorama
