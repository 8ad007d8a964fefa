#pragma once

#include "engine/world/CopyOnWrite.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <vector>

namespace diorama {

/// A sequence in copy-on-write chunks: a copy is cheap, and an edit costs the chunks that it touches.
template <class T>
class ChunkedList {
    using Chunk = std::vector<T>;
    struct Slot {
        std::size_t first = 0;
        std::shared_ptr<Chunk> chunk;
    };

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const Slot* slot, std::size_t offset) : slot_(slot), offset_(offset) {}

        const T& operator*() const { return (*slot_->chunk)[offset_]; }
        const T* operator->() const { return &**this; }
        Iterator& operator++() {
            ++offset_;
            if (offset_ == slot_->chunk->size()) {
                ++slot_;
                offset_ = 0;
            }
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Slot* slot_ = nullptr;
        std::size_t offset_ = 0;
    };

    /// From `first`, `removed` items of an older list gave way to `added` items of a newer one.
    struct Splice {
        std::size_t first = 0;
        std::size_t removed = 0;
        std::size_t added = 0;
    };

    ChunkedList() = default;
    explicit ChunkedList(std::vector<T> items) { replace(0, 0, std::move(items)); }

    std::size_t size() const { return table().empty() ? 0 : table().back().first + table().back().chunk->size(); }
    bool empty() const { return table().empty(); }
    Iterator begin() const { return {table().data(), 0}; }
    Iterator end() const { return {table().data() + table().size(), 0}; }
    Iterator from(std::size_t index) const {
        if (index >= size()) {
            return end();
        }
        const Slot& slot = table()[slotOf(index)];
        return {&slot, index - slot.first};
    }
    const T& operator[](std::size_t index) const { return *from(index); }

    void set(std::size_t index, T item) {
        Slot& slot = own(slots_)[slotOf(index)];
        own(slot.chunk)[index - slot.first] = std::move(item);
    }

    /// Puts `items` in the place of the `count` items from `first`: this inserts, erases and replaces.
    void replace(std::size_t first, std::size_t count, std::vector<T> items) {
        std::vector<Slot>& all = own(slots_);
        if (all.empty()) {
            all.push_back({0, std::make_shared<Chunk>()});
        }
        const std::size_t head = slotOf(first);
        const std::size_t tail = slotOf(first + count);
        Chunk& chunk = own(all[head].chunk);
        if (tail != head) {
            chunk.resize(first - all[head].first);
            const Chunk& last = *all[tail].chunk;
            chunk.insert(chunk.end(), advanced(last, first + count - all[tail].first), last.end());
            all.erase(advanced(all, head + 1), advanced(all, tail + 1));
        } else {
            chunk.erase(advanced(chunk, first - all[head].first), advanced(chunk, first + count - all[head].first));
        }
        chunk.insert(advanced(chunk, first - all[head].first), std::make_move_iterator(items.begin()),
                     std::make_move_iterator(items.end()));
        rebalance(head);
    }

    /// The one stretch that covers all differences from `older`. Shared chunks are skipped.
    Splice spliceFrom(const ChunkedList& older) const {
        const std::size_t common = std::min(size(), older.size());
        std::size_t prefix = slots_ == older.slots_ ? common : 0;
        while (prefix < common && sameAt(prefix, older, prefix)) {
            const Slot& slot = table()[slotOf(prefix)];
            prefix = &(*this)[prefix] == &older[prefix] ? slot.first + slot.chunk->size() : prefix + 1;
        }
        std::size_t suffix = 0;
        while (prefix + suffix < common && sameAt(size() - 1 - suffix, older, older.size() - 1 - suffix)) {
            const std::size_t index = size() - 1 - suffix;
            const bool shared = &(*this)[index] == &older[older.size() - 1 - suffix];
            suffix = std::min(common - prefix, shared ? size() - table()[slotOf(index)].first : suffix + 1);
        }
        return {prefix, older.size() - prefix - suffix, size() - prefix - suffix};
    }

    /// For algorithms that skip what two lists share: a shared chunk has the same address in both.
    std::size_t chunkCount() const { return table().size(); }
    std::span<const T> chunk(std::size_t index) const { return *table()[index].chunk; }

    bool operator==(const ChunkedList& other) const { return size() == other.size() && spliceFrom(other).added == 0; }

private:
    static constexpr std::size_t usualChunk = 128;

    template <class Container>
    static auto advanced(Container& container, std::size_t count) {
        return container.begin() + static_cast<std::ptrdiff_t>(count);
    }

    std::span<const Slot> table() const { return slots_ ? std::span<const Slot>(*slots_) : std::span<const Slot>(); }

    std::size_t slotOf(std::size_t index) const {
        const auto all = table();
        const auto after =
            std::partition_point(all.begin(), all.end(), [&](auto& slot) { return slot.first <= index; });
        return static_cast<std::size_t>(after - all.begin()) - 1;
    }

    bool sameAt(std::size_t index, const ChunkedList& other, std::size_t otherIndex) const {
        const T& mine = (*this)[index];
        const T& theirs = other[otherIndex];
        return &mine == &theirs || mine == theirs;
    }

    /// Drops the chunk if it is empty and splits it if it is large, then renumbers those after it.
    void rebalance(std::size_t changed) {
        std::vector<Slot>& all = *slots_;
        std::size_t first = all[changed].first;
        Chunk& items = *all[changed].chunk;
        if (items.empty() || items.size() > 2 * usualChunk) {
            std::vector<Slot> pieces;
            for (std::size_t at = 0; at < items.size(); at += usualChunk) {
                const auto stop = std::make_move_iterator(advanced(items, std::min(items.size(), at + usualChunk)));
                pieces.push_back({0, std::make_shared<Chunk>(std::make_move_iterator(advanced(items, at)), stop)});
            }
            all.insert(all.erase(advanced(all, changed)), pieces.begin(), pieces.end());
        }
        for (std::size_t index = changed; index < all.size(); ++index) {
            all[index].first = first;
            first += all[index].chunk->size();
        }
    }

    std::shared_ptr<std::vector<Slot>> slots_;
};

} // namespace diorama
