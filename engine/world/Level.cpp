#include "engine/world/Level.h"

namespace diorama {

const Layer& Level::layer(std::string_view name) const {
    return layers.find(name)->second;
}

Layer& Level::layer(std::string_view name) {
    return layers.find(name)->second;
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
    return settings == other.settings && layers == other.layers && entities == other.entities &&
           unknown == other.unknown;
}

} // namespace diorama
