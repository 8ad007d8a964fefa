#include "engine/world/Layer.h"

#include "engine/core/Random.h"
#include "engine/world/CopyOnWrite.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace diorama {
namespace {

bool allEqual(const std::uint8_t* first, std::size_t count, unsigned value) {
    // Comparing the run with itself, shifted by one, becomes one memcmp.
    return *first == value && std::equal(first + 1, first + count, first);
}

/// Drawn from the name, so that two branches that add one name agree, and two that add different ones seldom clash.
/// The last few letters are shunned for the same reason. `taken` leaves a symbol free.
CellValue symbolFor(std::string_view name, std::span<const CellValue> taken) {
    constexpr int drawsInARange = 8;
    constexpr int largestShortSymbol = 999;
    Random random{hashBytes(name)};
    for (int draw = 0;; ++draw) {
        int largest = std::numeric_limits<CellValue>::max();
        if (draw < drawsInARange) {
            largest = Layer::letterSymbols;
        } else if (draw < 2 * drawsInARange) {
            largest = largestShortSymbol;
        }
        const auto symbol = static_cast<CellValue>(random.between(1, largest));
        if (std::find(taken.begin(), taken.end(), symbol) == taken.end()) {
            return symbol;
        }
    }
}

} // namespace

void Layer::Chunk::read(std::size_t at, std::span<CellValue> values) const {
    std::copy_n(&low_[at], values.size(), values.begin());
    for (std::size_t index = 0; !high_.empty() && index < values.size(); ++index) {
        values[index] = (*this)[at + index];
    }
}

void Layer::Chunk::write(std::size_t at, std::span<const CellValue> values) {
    std::transform(values.begin(), values.end(), &low_[at], [](CellValue value) { return value & 0xFF; });
    if (!high_.empty() || std::accumulate(values.begin(), values.end(), CellValue(), std::bit_or<CellValue>()) > 0xFF) {
        high_.resize(chunkSize);
        std::transform(values.begin(), values.end(), &high_[at], [](CellValue value) { return value >> 8; });
    }
}

void Layer::Chunk::fill(std::size_t at, std::size_t count, CellValue value) {
    std::fill_n(&low_[at], count, static_cast<std::uint8_t>(value));
    if (!high_.empty() || value > 0xFF) {
        high_.resize(chunkSize);
        std::fill_n(&high_[at], count, static_cast<std::uint8_t>(value >> 8));
    }
}

bool Layer::Chunk::isAll(std::size_t at, std::size_t count, CellValue value) const {
    return allEqual(&low_[at], count, value & 0xFF) &&
           (high_.empty() ? value <= 0xFF : allEqual(&high_[at], count, value >> 8));
}

Layer::Layer(int size, CellValue fill) : size_(size) {
    auto page = std::make_shared<Page>();
    page->fill(std::make_shared<Chunk>(fill));
    own(pages_).assign((size >> (chunkBits + pageBits)) + 1, page);
}

template <class Visit>
void Layer::forEachPart(Cell first, int count, Visit visit) {
    for (Cell cell = first; cell < first + count;) {
        const int part = std::min(first + count - cell, static_cast<int>(chunkSize - cell % chunkSize));
        visit(cell, part);
        cell += part;
    }
}

const Layer::Chunk& Layer::chunkAt(Cell cell) const {
    return *(*(*pages_)[cell >> (chunkBits + pageBits)])[(cell >> chunkBits) % pageSize];
}

std::shared_ptr<Layer::Chunk>& Layer::ownSlotAt(Cell cell) {
    return own(own(pages_)[cell >> (chunkBits + pageBits)])[(cell >> chunkBits) % pageSize];
}

void Layer::set(Cell cell, CellValue value) {
    if ((*this)[cell] != value) {
        own(ownSlotAt(cell)).fill(cell % chunkSize, 1, value);
    }
}

void Layer::fill(Cell first, int count, CellValue value) {
    std::shared_ptr<Chunk> uniform;
    forEachPart(first, count, [&](Cell cell, int part) {
        if (chunkAt(cell).isAll(cell % chunkSize, part, value)) {
            return;
        }
        if (part == chunkSize) {
            if (!uniform) {
                uniform = std::make_shared<Chunk>(value);
            }
            ownSlotAt(cell) = uniform;
        } else {
            own(ownSlotAt(cell)).fill(cell % chunkSize, part, value);
        }
    });
}

void Layer::write(Cell first, std::span<const CellValue> values) {
    std::array<CellValue, chunkSize> present{};
    forEachPart(first, static_cast<int>(values.size()), [&](Cell cell, int part) {
        const auto source = values.subspan(cell - first, part);
        chunkAt(cell).read(cell % chunkSize, std::span(present).first(part));
        if (!std::equal(source.begin(), source.end(), present.begin())) {
            own(ownSlotAt(cell)).write(cell % chunkSize, source);
        }
    });
}

void Layer::read(Cell first, std::span<CellValue> values) const {
    forEachPart(first, static_cast<int>(values.size()),
                [&](Cell cell, int part) { chunkAt(cell).read(cell % chunkSize, values.subspan(cell - first, part)); });
}

bool Layer::isAll(CellValue value) const {
    // A layer that nobody has painted is one chunk, and one page, many times over.
    constexpr int pageCells = pageSize * chunkSize;
    const Page* knownPage = nullptr;
    const Chunk* knownChunk = nullptr;
    for (Cell pageStart = 0; pageStart < size_; pageStart += pageCells) {
        const Page* const page = (*pages_)[pageStart / pageCells].get();
        for (Cell start = pageStart; page != knownPage && start < std::min(size_, pageStart + pageCells);
             start += chunkSize) {
            const Chunk& chunk = chunkAt(start);
            if (&chunk != knownChunk && !chunk.isAll(0, std::min<int>(chunkSize, size_ - start), value)) {
                return false;
            }
            knownChunk = &chunk;
        }
        knownPage = page;
    }
    return true;
}

bool Layer::forEachDifference(const Layer& other, const std::function<bool(Cell)>& visit) const {
    constexpr int pageCells = pageSize * chunkSize;
    for (Cell pageStart = 0; pages_ != other.pages_ && pageStart < size_; pageStart += pageCells) {
        if ((*pages_)[pageStart / pageCells] == (*other.pages_)[pageStart / pageCells]) {
            continue;
        }
        for (Cell start = pageStart; start < std::min(size_, pageStart + pageCells); start += chunkSize) {
            const Chunk& mine = chunkAt(start);
            const Chunk& theirs = other.chunkAt(start);
            if (&mine == &theirs || mine.hasBytesOf(theirs)) {
                continue;
            }
            for (int offset = 0; offset < std::min<int>(chunkSize, size_ - start); ++offset) {
                if (mine[offset] != theirs[offset] && !visit(start + offset)) {
                    return false;
                }
            }
        }
    }
    return true;
}

std::span<const std::string> Layer::names() const {
    return legend_ ? std::span<const std::string>(legend_->names) : std::span<const std::string>();
}

std::span<const CellValue> Layer::symbols() const {
    return legend_ ? std::span<const CellValue>(legend_->symbols) : std::span<const CellValue>();
}

void Layer::setNames(std::vector<std::string> names) {
    std::vector<CellValue> kept(symbols().begin(), symbols().end());
    if (kept.size() != names.size()) {
        kept.resize(names.size());
        std::iota(kept.begin(), kept.end(), CellValue{1});
    }
    setNames(std::move(names), std::move(kept));
}

void Layer::setNames(std::vector<std::string> names, std::vector<CellValue> symbols) {
    legend_ = std::make_shared<const Legend>(Legend{std::move(names), std::move(symbols)});
}

std::string_view Layer::nameOf(CellValue value) const {
    return value > 0 && value <= names().size() ? std::string_view(names()[value - 1]) : std::string_view();
}

CellValue Layer::valueFor(std::string_view name) {
    const auto known = names();
    const auto index = static_cast<std::size_t>(std::find(known.begin(), known.end(), name) - known.begin());
    if (name.empty() || index >= std::numeric_limits<CellValue>::max()) {
        return 0;
    }
    if (index == known.size()) {
        Legend more = legend_ ? *legend_ : Legend();
        more.symbols.push_back(symbolFor(name, more.symbols));
        more.names.emplace_back(name);
        legend_ = std::make_shared<const Legend>(std::move(more));
    }
    return static_cast<CellValue>(index + 1);
}

bool Layer::operator==(const Layer& other) const {
    const auto mine = names();
    const auto theirs = other.names();
    return size_ == other.size_ &&
           (legend_ == other.legend_ || std::equal(mine.begin(), mine.end(), theirs.begin(), theirs.end())) &&
           forEachDifference(other, [](Cell) { return false; });
}

} // namespace diorama
