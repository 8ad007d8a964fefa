#include "engine/world/Layer.h"

#include "engine/world/CopyOnWrite.h"

#include <algorithm>
#include <limits>

namespace diorama {
namespace {

bool allEqual(const CellValue* first, int count, CellValue value) {
    // Comparing the run with itself, shifted by one, becomes one memcmp.
    return *first == value && std::equal(first + 1, first + count, first);
}

} // namespace

Layer::Layer(int size, CellValue fill) : size_(size) {
    auto page = std::make_shared<Page>();
    page->fill(uniformChunk(fill));
    own(pages_).assign((size >> (chunkBits + pageBits)) + 1, page);
}

std::shared_ptr<Layer::Chunk> Layer::uniformChunk(CellValue value) {
    auto chunk = std::make_shared<Chunk>();
    chunk->fill(value);
    return chunk;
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
        own(ownSlotAt(cell))[cell % chunkSize] = value;
    }
}

void Layer::fill(Cell first, int count, CellValue value) {
    std::shared_ptr<Chunk> uniform;
    forEachPart(first, count, [&](Cell cell, int part) {
        if (allEqual(&chunkAt(cell)[cell % chunkSize], part, value)) {
            return;
        }
        if (part == chunkSize) {
            ownSlotAt(cell) = uniform = uniform ? uniform : uniformChunk(value);
        } else {
            std::fill_n(&own(ownSlotAt(cell))[cell % chunkSize], part, value);
        }
    });
}

void Layer::write(Cell first, std::span<const CellValue> values) {
    forEachPart(first, static_cast<int>(values.size()), [&](Cell cell, int part) {
        const CellValue* source = &values[cell - first];
        if (!std::equal(source, source + part, &chunkAt(cell)[cell % chunkSize])) {
            std::copy_n(source, part, &own(ownSlotAt(cell))[cell % chunkSize]);
        }
    });
}

void Layer::read(Cell first, std::span<CellValue> values) const {
    forEachPart(first, static_cast<int>(values.size()), [&](Cell cell, int part) {
        std::copy_n(&chunkAt(cell)[cell % chunkSize], part, &values[cell - first]);
    });
}

bool Layer::isAll(CellValue value) const {
    bool all = true;
    forEachPart(0, size_, [&](Cell cell, int part) { all = all && allEqual(chunkAt(cell).data(), part, value); });
    return all;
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
            if (&mine == &theirs || mine == theirs) {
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
    return names_ ? std::span<const std::string>(*names_) : std::span<const std::string>();
}

void Layer::setNames(std::vector<std::string> names) {
    names_ = std::make_shared<const std::vector<std::string>>(std::move(names));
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
        std::vector<std::string> more(known.begin(), known.end());
        more.emplace_back(name);
        setNames(std::move(more));
    }
    return static_cast<CellValue>(index + 1);
}

bool Layer::operator==(const Layer& other) const {
    const auto mine = names();
    const auto theirs = other.names();
    return size_ == other.size_ &&
           (names_ == other.names_ || std::equal(mine.begin(), mine.end(), theirs.begin(), theirs.end())) &&
           forEachDifference(other, [](Cell) { return false; });
}

} // namespace diorama
