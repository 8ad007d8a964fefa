#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// A cell of a surface, from 0.
using Cell = std::int32_t;
constexpr Cell noCell = -1;
using CellValue = std::uint16_t;

/// A small integer for each cell, in a copy-on-write tree of chunks: a copy is cheap, and an edit costs what it
/// touches.
class Layer {
public:
    Layer() = default;
    explicit Layer(int size, CellValue fill = 0);

    int size() const { return size_; }
    CellValue operator[](Cell cell) const {
        return (*(*(*pages_)[cell >> (chunkBits + pageBits)])[(cell >> chunkBits) % pageSize])[cell % chunkSize];
    }
    void set(Cell cell, CellValue value);

    /// These three work on consecutive cells, far faster than one at a time.
    void fill(Cell first, int count, CellValue value);
    void write(Cell first, std::span<const CellValue> values);
    void read(Cell first, std::span<CellValue> values) const;
    bool isAll(CellValue value) const;

    /// Visits, in order, each cell that differs from `other`, which has the same size. Shared chunks cost nothing.
    /// Stops, and returns false, when `visit` does.
    bool forEachDifference(const Layer& other, const std::function<bool(Cell)>& visit) const;

    /// In a layer of assets, value 1 is the first of these names, and 0 is nothing.
    std::span<const std::string> names() const;
    /// As many names as before keep their symbols, as when an asset is renamed. Otherwise the symbols count from 1.
    void setNames(std::vector<std::string> names);
    /// `symbols` has one for each name; they differ, and none is 0.
    void setNames(std::vector<std::string> names, std::vector<CellValue> symbols);
    /// For each name, what stands for it in a file. A symbol stays with its name, so that merges do not swap cells.
    std::span<const CellValue> symbols() const;
    /// Empty for 0, or for a value that has no name.
    std::string_view nameOf(CellValue value) const;
    /// Adds the name if it is new, with a symbol that follows from it. An empty name is 0.
    CellValue valueFor(std::string_view name);

    /// The same values and names. Symbols do not count.
    bool operator==(const Layer& other) const;

    /// Symbols from 1 to this are written as one letter.
    static constexpr CellValue letterSymbols = 52;

private:
    struct Legend {
        std::vector<std::string> names;
        std::vector<CellValue> symbols;
    };

    static constexpr int chunkBits = 10;
    static constexpr int pageBits = 7;
    static constexpr std::uint32_t chunkSize = 1U << chunkBits;
    static constexpr std::uint32_t pageSize = 1U << pageBits;
    /// Nearly all values fit a byte, so a chunk has no second byte a cell until one of its values needs it.
    class Chunk {
    public:
        explicit Chunk(CellValue value = 0) { fill(0, chunkSize, value); }

        CellValue operator[](std::size_t at) const {
            return high_.empty() ? low_[at] : static_cast<CellValue>(low_[at] | high_[at] << 8);
        }
        void read(std::size_t at, std::span<CellValue> values) const;
        void write(std::size_t at, std::span<const CellValue> values);
        void fill(std::size_t at, std::size_t count, CellValue value);
        bool isAll(std::size_t at, std::size_t count, CellValue value) const;
        /// False does not mean that a value differs.
        bool hasBytesOf(const Chunk& other) const { return low_ == other.low_ && high_ == other.high_; }

    private:
        std::array<std::uint8_t, chunkSize> low_{};
        std::vector<std::uint8_t> high_;
    };
    using Page = std::array<std::shared_ptr<Chunk>, pageSize>;

    /// Calls `visit(cell, count)` for each part of a run that lies in one chunk.
    template <class Visit>
    static void forEachPart(Cell first, int count, Visit visit);
    const Chunk& chunkAt(Cell cell) const;
    std::shared_ptr<Chunk>& ownSlotAt(Cell cell);

    int size_ = 0;
    std::shared_ptr<std::vector<std::shared_ptr<Page>>> pages_;
    std::shared_ptr<const Legend> legend_;
};

} // namespace diorama
