#include "engine/world/Level.h"

#include <algorithm>
#include <mutex>

namespace diorama {
namespace {

int cellCountOf(const Level& level) {
    return level.surface ? level.surface->cellCount() : 0;
}

const Layer& blankLayer(int size) {
    static std::mutex mutex;
    static std::map<int, Layer> bySize;
    const std::scoped_lock lock(mutex);
    return bySize.try_emplace(size, size).first->second;
}

/// Whether the two have the same names, in any order, and the same name in each cell.
bool areAlike(const Layer& one, const Layer& other) {
    const auto names = one.names();
    const auto otherNames = other.names();
    if (one.size() != other.size() || names.size() != otherNames.size()) {
        return false;
    }
    if (names.data() == otherNames.data() || std::equal(names.begin(), names.end(), otherNames.begin())) {
        return one == other;
    }
    std::map<std::string_view, int> surplus;
    for (std::size_t index = 0; index < names.size(); ++index) {
        ++surplus[names[index]];
        --surplus[otherNames[index]];
    }
    bool alike = std::all_of(surplus.begin(), surplus.end(), [](const auto& entry) { return entry.second == 0; });
    for (Cell cell = 0; alike && cell < one.size(); ++cell) {
        alike = one.nameOf(one[cell]) == other.nameOf(other[cell]);
    }
    return alike;
}

} // namespace

const Layer& Level::layer(std::string_view name) const {
    const auto found = layers.find(name);
    return found != layers.end() ? found->second : blankLayer(cellCountOf(*this));
}

Layer& Level::layer(std::string_view name) {
    const auto found = layers.find(name);
    return found != layers.end() ? found->second : layers.emplace(name, Layer(cellCountOf(*this))).first->second;
}

bool Level::hasSurfaceOf(const Level& other) const {
    return surface == other.surface ||
           (surface && other.surface && surface->dimensions() == other.surface->dimensions());
}

bool Level::operator==(const Level& other) const {
    if (kind != other.kind || !hasSurfaceOf(other)) {
        return false;
    }
    if (!lines.empty() || !other.lines.empty()) {
        // Line ids are not in the file, so they do not count.
        const auto changed = lines.spliceFrom(other.lines);
        auto mine = lines.from(changed.first);
        auto theirs = other.lines.from(changed.first);
        bool same = changed.added == changed.removed;
        for (std::size_t count = 0; same && count < changed.added; ++count, ++mine, ++theirs) {
            same = mine->bytes == theirs->bytes;
        }
        return same;
    }
    const auto sameLayer = [](const auto& mine, const auto& theirs) {
        return mine.first == theirs.first && areAlike(mine.second, theirs.second);
    };
    return settings == other.settings &&
           std::equal(layers.begin(), layers.end(), other.layers.begin(), other.layers.end(), sameLayer) &&
           entities == other.entities && unknown == other.unknown;
}

} // namespace diorama
