#include "engine/world/Entity.h"

#include "engine/core/Hash.h"

#include <atomic>
#include <charconv>
#include <random>

namespace diorama {
namespace {

/// Walks a list chunk by chunk.
class Cursor {
public:
    explicit Cursor(const ChunkedList<Entity>& list) : list_(list) { skip(0); }

    std::span<const Entity> rest() const { return rest_; }
    const Entity* current() const { return rest_.empty() ? nullptr : rest_.data(); }
    void skip(std::size_t count) {
        rest_ = rest_.subspan(count);
        if (rest_.empty() && next_ < list_.chunkCount()) {
            rest_ = list_.chunk(next_++);
        }
    }

private:
    const ChunkedList<Entity>& list_;
    std::span<const Entity> rest_;
    std::size_t next_ = 0;
};

std::uint64_t unpredictableNumber() {
    std::random_device device;
    const std::uint64_t high = device();
    return high << 32 | device();
}

/// Each starts anywhere, and counts up.
struct IdCounters {
    std::atomic<std::uint64_t> batch = unpredictableNumber();
    std::atomic<std::uint64_t> serial = unpredictableNumber();
};

IdCounters& idCounters() {
    static IdCounters counters;
    return counters;
}

} // namespace

EntityId newEntityId() {
    constexpr std::uint64_t serialBits = (std::uint64_t{1} << 48) - 1;
    // An odd factor spreads the serial numbers out, and maps no two of them to one.
    const std::uint64_t serial = idCounters().serial.fetch_add(1) * 0x9E3779B97F4A7C15;
    const std::uint64_t batch = scramble(idCounters().batch);
    return std::max<EntityId>(1, (batch & ~serialBits) | (serial & serialBits));
}

void startIdBatch() {
    ++idCounters().batch;
}

std::string idText(EntityId id) {
    const std::string digits = toHex(id);
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

EntityId parseId(std::string_view text) {
    EntityId id = noEntity;
    const char* const first = text.data();
    const char* const end = first + text.size();
    const bool isWhole = std::from_chars(first, end, id, 16).ptr == end;
    return isWhole ? id : noEntity;
}

Entities::Entities(std::vector<Entity> entities) {
    const auto byId = [](const Entity& a, const Entity& b) { return a.id < b.id; };
    if (!std::is_sorted(entities.begin(), entities.end(), byId)) {
        std::sort(entities.begin(), entities.end(), byId);
    }
    list_ = ChunkedList<Entity>(std::move(entities));
}

std::size_t Entities::placeOf(EntityId id) const {
    std::size_t low = 0;
    for (std::size_t high = list_.size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (list_[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Entity* Entities::find(EntityId id) const {
    const auto place = list_.from(placeOf(id));
    return place != list_.end() && place->id == id ? &*place : nullptr;
}

void Entities::put(Entity entity) {
    const std::size_t place = placeOf(entity.id);
    if (place == list_.size() || list_[place].id != entity.id) {
        std::vector<Entity> added;
        added.push_back(std::move(entity));
        list_.replace(place, 0, std::move(added));
    } else if (list_[place] != entity) {
        list_.set(place, std::move(entity));
    }
}

void Entities::erase(EntityId id) {
    if (find(id) != nullptr) {
        list_.replace(placeOf(id), 1, {});
    }
}

void Entities::forEachDifference(const Entities& older,
                                 const std::function<void(const Entity*, const Entity*)>& visit) const {
    Cursor then(older.list_);
    Cursor now(list_);
    while (then.current() != nullptr || now.current() != nullptr) {
        const Entity* before = then.current();
        const Entity* after = now.current();
        if (before == after) {
            const std::size_t shared = now.rest().size();
            then.skip(shared);
            now.skip(shared);
        } else if (after == nullptr || (before != nullptr && before->id < after->id)) {
            visit(before, nullptr);
            then.skip(1);
        } else if (before == nullptr || after->id < before->id) {
            visit(nullptr, after);
            now.skip(1);
        } else {
            if (*before != *after) {
                visit(before, after);
            }
            then.skip(1);
            now.skip(1);
        }
    }
}

bool Entities::operator==(const Entities& other) const {
    bool same = size() == other.size();
    if (same) {
        forEachDifference(other, [&](const Entity*, const Entity*) { same = false; });
    }
    return same;
}

} // namespace diorama
