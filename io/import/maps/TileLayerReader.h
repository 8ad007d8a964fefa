#pragma once

#include "io/import/maps/TileLayer.h"
#include "io/import/maps/TiledDocument.h"

#include <limits>
#include <unordered_map>

namespace diorama {

/// Reads one layer's cells, as two-byte indices into the tiles that it uses.
class TileLayerReader {
public:
    /// A box of cells, in Tiled's own coordinates; `high` is inside it.
    struct Extent {
        glm::ivec2 low{std::numeric_limits<int>::max()};
        glm::ivec2 high{std::numeric_limits<int>::min()};

        bool empty() const { return low.x > high.x; }
        void include(glm::ivec2 cell);
    };

    /// `budget` is how many cells the map may still unpack to.
    TileLayerReader(const TiledDocument& document, std::size_t& budget) : document_(&document), budget_(&budget) {}

    /// For a finite map.
    Result<> readWhole(const Value& layer, glm::ivec2 size);
    /// For an infinite one. Widens `used` to the cells that hold a tile.
    Result<> readChunks(const Value& layer, Extent& used);
    /// Lays the chunks out on a map whose first cell is `corner`.
    Result<> placeChunks(glm::ivec2 corner, glm::ivec2 size);
    /// Gives `layer` its cells and uses.
    void finish(TileLayer& layer, const std::function<TileRef(std::uint32_t gid)>& resolve);

private:
    struct Chunk {
        glm::ivec2 corner{};
        int width = 0;
        std::vector<CellValue> values;
    };

    Result<> spend(glm::ivec2 size);
    Result<> decode(const Value& layer, const Value& data, glm::ivec2 size,
                    const std::function<void(std::span<const CellValue>)>& take);
    Result<CellValue> valueOf(std::uint32_t gid);

    const TiledDocument* document_;
    std::size_t* budget_;
    /// By cell value, so the first is for the empty cell.
    std::vector<std::uint32_t> gids_{0};
    std::vector<std::size_t> counts_{0};
    std::unordered_map<std::uint32_t, CellValue> values_{{0, 0}};
    std::vector<Chunk> chunks_;
    Layer cells_;
};

} // namespace diorama
