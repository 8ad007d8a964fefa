#pragma once

#include "engine/world/CopyOnWrite.h"

#include <array>
#include <vector>

namespace diorama::grid {

/// An array in copy-on-write chunks of one size. Unlike `ChunkedList` it finds an item without a search, and grows only
/// at its end.
template <class T>
class ChunkedArray {
public:
    std::size_t size() const { return size_; }
    /// Stale once any item has been edited.
    const T& operator[](std::size_t index) const { return (*chunks_[index / chunkSize])[index % chunkSize]; }
    /// Valid until the array is copied.
    T& edit(std::size_t index) { return own(chunks_[index / chunkSize])[index % chunkSize]; }

    void append(const T& item) {
        if (size_ % chunkSize == 0) {
            chunks_.emplace_back();
        }
        edit(size_) = item;
        ++size_;
    }

private:
    static constexpr std::size_t chunkSize = 64;

    std::vector<std::shared_ptr<std::array<T, chunkSize>>> chunks_;
    std::size_t size_ = 0;
};

} // namespace diorama::grid
