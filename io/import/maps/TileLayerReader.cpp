#include "io/import/maps/TileLayerReader.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "io/import/maps/TileData.h"

#include <glm/common.hpp>

#include <algorithm>

namespace diorama {

void TileLayerReader::Extent::include(glm::ivec2 cell) {
    low = glm::min(low, cell);
    high = glm::max(high, cell);
}

Result<> TileLayerReader::spend(glm::ivec2 size) {
    const std::size_t cells = static_cast<std::size_t>(size.x) * size.y;
    if (cells > *budget_) {
        return fail(
            Message::tr("the map's layers unpack to more than the limit of %1 MiB").arg(limits::fileBytes >> 20));
    }
    *budget_ -= cells;
    return {};
}

Result<CellValue> TileLayerReader::valueOf(std::uint32_t gid) {
    constexpr std::uint32_t idBits = 0x0FFFFFFF;
    const auto [entry, added] =
        values_.try_emplace((gid & idBits) == 0 ? 0 : gid, static_cast<CellValue>(gids_.size()));
    if (added) {
        if (gids_.size() > std::numeric_limits<CellValue>::max()) {
            return fail(Message::tr("it uses more than %1 different tiles").arg(std::numeric_limits<CellValue>::max()));
        }
        gids_.push_back(gid);
        counts_.push_back(0);
    }
    return entry->second;
}

Result<> TileLayerReader::decode(const Value& layer, const Value& data, glm::ivec2 size,
                                 const std::function<void(std::span<const CellValue>)>& take) {
    DIORAMA_CHECK(spend(size));
    // The hash table is too slow to ask for every cell, so this small direct cache stands before it.
    std::array<std::pair<std::uint32_t, CellValue>, 256> recent{};
    std::vector<CellValue> values;
    const GidSink sink = [&](std::span<const std::uint32_t> gids) -> Result<> {
        values.resize(gids.size());
        for (std::size_t at = 0; at < gids.size(); ++at) {
            auto& known = recent[gids[at] % recent.size()];
            if (known.first != gids[at]) {
                DIORAMA_TRY(value, valueOf(gids[at]));
                known = {gids[at], value};
            }
            values[at] = known.second;
            ++counts_[known.second];
        }
        take(values);
        return {};
    };
    const std::size_t count = static_cast<std::size_t>(size.x) * size.y;
    if (data.isList()) {
        return decodeTileData(toJson(data), "csv", {}, count, sink);
    }
    return decodeTileData(document_->cellText(data.text()), layer["encoding"].text(), layer["compression"].text(),
                          count, sink);
}

Result<> TileLayerReader::readWhole(const Value& layer, glm::ivec2 size) {
    // Old versions of Tiled let a layer have a size of its own.
    const glm::ivec2 own(wholeOf(layer["width"], size.x), wholeOf(layer["height"], size.y));
    if (own != size) {
        return fail(Message::tr("it is %1×%2, and the map is %3×%4").arg(own.x).arg(own.y).arg(size.x).arg(size.y));
    }
    cells_ = Layer(size.x * size.y);
    Cell next = 0;
    return decode(layer, layer["data"], size, [&](std::span<const CellValue> values) {
        cells_.write(next, values);
        next += static_cast<Cell>(values.size());
    });
}

Result<> TileLayerReader::readChunks(const Value& layer, Extent& used) {
    for (const Value& source : layer["chunks"].list()) {
        const glm::ivec2 size = glm::max(glm::ivec2(wholeOf(source["width"]), wholeOf(source["height"])), 1);
        Chunk chunk{{wholeOf(source["x"]), wholeOf(source["y"])}, size.x};
        DIORAMA_CHECK(decode(layer, source["data"], size, [&](std::span<const CellValue> values) {
            chunk.values.insert(chunk.values.end(), values.begin(), values.end());
        }));
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                if (chunk.values[y * size.x + x] != 0) {
                    used.include(chunk.corner + glm::ivec2(x, y));
                }
            }
        }
        chunks_.push_back(std::move(chunk));
    }
    return {};
}

Result<> TileLayerReader::placeChunks(glm::ivec2 corner, glm::ivec2 size) {
    for (const Chunk& chunk : chunks_) {
        *budget_ += chunk.values.size();
    }
    DIORAMA_CHECK(spend(size));
    cells_ = Layer(size.x * size.y);
    std::vector<Chunk> chunks;
    chunks.swap(chunks_);
    for (const Chunk& chunk : chunks) {
        const glm::ivec2 place = chunk.corner - corner;
        const int rows = static_cast<int>(chunk.values.size()) / chunk.width;
        const int skipped = std::max(0, -place.x);
        const int columns = std::min(chunk.width, size.x - place.x) - skipped;
        for (int y = std::max(0, -place.y); columns > 0 && y < std::min(rows, size.y - place.y); ++y) {
            cells_.write((place.y + y) * size.x + place.x + skipped,
                         std::span(chunk.values).subspan(y * chunk.width + skipped, columns));
        }
    }
    return {};
}

void TileLayerReader::finish(TileLayer& layer, const std::function<TileRef(std::uint32_t)>& resolve) {
    layer.cells = std::move(cells_);
    for (std::size_t value = 1; value < gids_.size(); ++value) {
        layer.uses.push_back({resolve(gids_[value]), counts_[value]});
    }
}

} // namespace diorama
