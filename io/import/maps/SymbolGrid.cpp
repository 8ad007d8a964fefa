#include "io/import/maps/SymbolGrid.h"

#include "engine/core/Limits.h"

#include <numeric>

namespace diorama {
namespace {

/// The side of the squares of one colour that a picture consists of.
int blockSideOf(const Image& picture) {
    int side = std::gcd(picture.width, picture.height);
    for (int y = 0; y < picture.height && side > 1; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            side = x > 0 && picture.at(x, y) != picture.at(x - 1, y) ? std::gcd(side, x) : side;
            side = y > 0 && picture.at(x, y) != picture.at(x, y - 1) ? std::gcd(side, y) : side;
        }
    }
    // Corridors two cells wide are common, and so are plain pictures.
    return side > 2 && picture.width >= 5 * side ? side : 1;
}

} // namespace

Result<std::uint16_t> SymbolGrid::symbolFor(const std::string& key) {
    const auto place = static_cast<std::uint16_t>(std::ranges::find(symbols, key, &Symbol::key) - symbols.begin());
    if (place == mostSymbols) {
        return fail(Message::tr("it has more than %1 different symbols or colours, which is too many for a map")
                        .arg(mostSymbols));
    }
    if (place == symbols.size()) {
        symbols.push_back({key});
    }
    return place;
}

Result<> SymbolGrid::reshape(int columns) {
    Plane& cells = planes.front();
    DIORAMA_TRY(none, symbolFor({}));
    while (!cells.pixels.empty() && cells.pixels.back() == none) {
        cells.pixels.pop_back();
    }
    const std::size_t rows = (cells.pixels.size() + columns - 1) / columns;
    DIORAMA_CHECK(checkMapSize(columns, rows));
    cells.width = columns;
    cells.height = static_cast<int>(rows);
    cells.pixels.resize(rows * columns, none);
    tally();
    return {};
}

void SymbolGrid::tally() {
    std::vector<std::size_t> counts(symbols.size());
    for (const Plane& plane : planes) {
        for (const std::uint16_t cell : plane.pixels) {
            ++counts[cell];
        }
    }
    std::vector<Symbol> used;
    std::vector<std::uint16_t> places;
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        places.push_back(static_cast<std::uint16_t>(used.size()));
        if (counts[index] > 0) {
            used.emplace_back(std::move(symbols[index])).count = counts[index];
        }
    }
    symbols = std::move(used);
    for (Plane& plane : planes) {
        for (std::uint16_t& cell : plane.pixels) {
            cell = places[cell];
        }
    }
}

std::vector<std::size_t> SymbolGrid::rimCounts(const std::function<bool(const Symbol&)>& isOutside) const {
    std::vector<bool> outside;
    std::ranges::transform(symbols, std::back_inserter(outside), isOutside);
    const Plane& cells = planes.front();
    const auto isOff = [&](int x, int y) { return !cells.contains(x, y) || outside[cells.at(x, y)]; };
    std::vector<std::size_t> counts(symbols.size());
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            counts[cells.at(x, y)] +=
                !isOff(x, y) && (isOff(x - 1, y) || isOff(x + 1, y) || isOff(x, y - 1) || isOff(x, y + 1)) ? 1 : 0;
        }
    }
    return counts;
}

Result<> checkMapSize(std::size_t width, std::size_t height) {
    if (width < 1 || height < 1 || width > limits::mapSide || height > limits::mapSide) {
        return fail(Message::tr("the map is %1×%2 cells, and each side must be from 1 to %3")
                        .arg(width)
                        .arg(height)
                        .arg(limits::mapSide));
    }
    return {};
}

Result<SymbolGrid> gridOfPicture(const Image& picture, std::vector<Message>& warnings) {
    const int side = blockSideOf(picture);
    if (side > 1) {
        warnings.push_back(Message::tr("Each square of %1×%1 pixels is taken to be one cell").arg(side));
    }
    DIORAMA_CHECK(checkMapSize(picture.width / side, picture.height / side));
    SymbolGrid grid;
    SymbolGrid::Plane& cells = grid.planes.emplace_back(picture.width / side, picture.height / side);
    std::unordered_map<std::uint32_t, std::uint16_t> known;
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            const Colour pixel = picture.at(x * side, y * side);
            const bool isClear = pixel.a < 128;
            const auto [entry, isNew] = known.try_emplace(isClear ? ~0U : pixel.r << 16 | pixel.g << 8 | pixel.b);
            if (isNew) {
                DIORAMA_TRY(symbol, grid.symbolFor(isClear ? "clear" : "#" + pixel.hex()));
                grid.symbols[symbol].colour = isClear ? Colour{0, 0, 0, 0} : Colour{pixel.r, pixel.g, pixel.b};
                entry->second = symbol;
            }
            cells.at(x, y) = entry->second;
        }
    }
    grid.tally();
    return grid;
}

} // namespace diorama
