#include "io/import/maps/TileSymbols.h"

namespace diorama {

Result<SymbolGrid> gridOfTiles(const MapSource::Tiles& source) {
    constexpr std::size_t mostCells = std::size_t{1} << 26;
    const TiledMap& map = source.map;
    if ((map.layers.size() + 1 + map.objects.size() / 64) * map.width * map.height > mostCells) {
        return fail(Message::tr("the map is too large for this kind of level"));
    }
    SymbolGrid grid{map.name, {{}}};
    for (const TileLayer& layer : map.layers) {
        std::vector<std::uint16_t> symbols{0};
        for (const auto& [tile, count] : layer.uses) {
            DIORAMA_TRY(symbol, grid.symbolFor(layer.key + "/" + map.keyOf(tile)));
            const Tileset::Tile& own = map.tile(tile);
            grid.symbols[symbol].hints =
                own.type + " " + toUtf8(own.sheet.file.stem()) + "\n" + layer.name + " " + layer.role;
            grid.symbols[symbol].picture = [&source, use = tile] { return source.pictures.of(use); };
            symbols.push_back(symbol);
        }
        SymbolGrid::Plane& plane = grid.planes.emplace_back(map.width, map.height);
        layer.cells.read(0, plane.pixels);
        for (std::uint16_t& cell : plane.pixels) {
            cell = symbols[cell];
        }
    }
    SymbolGrid::Plane& plane = grid.planes.emplace_back(map.width, map.height);
    const glm::dvec2 size(map.width, map.height);
    for (const TiledObject& object : map.objects) {
        const std::string name = !object.type.empty()   ? object.type
                                 : !object.name.empty() ? object.name
                                 : object.tile          ? map.keyOf(*object.tile)
                                                        : object.layer;
        DIORAMA_TRY(symbol, grid.symbolFor(name.empty() ? "?" : name));
        grid.symbols[symbol].hints = object.type + " " + object.name + "\n" + object.layer;
        const glm::dvec2 reach = glm::max(object.size, 1.0) / 2.0;
        const glm::ivec2 low(glm::clamp(glm::floor(object.centre - reach + 0.5), glm::dvec2(0), size - 1.0));
        const glm::ivec2 high(glm::clamp(glm::floor(object.centre + reach + 0.5), glm::dvec2(low + 1), size));
        for (int y = low.y; y < high.y; ++y) {
            std::fill_n(&plane.at(low.x, y), high.x - low.x, symbol);
        }
    }
    grid.tally();
    return grid;
}

} // namespace diorama
