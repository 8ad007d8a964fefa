#include "io/import/maps/TileLayer.h"

#include <numeric>

namespace diorama {

std::size_t TileLayer::filled() const {
    return std::accumulate(uses.begin(), uses.end(), std::size_t{0},
                           [](std::size_t sum, const Use& use) { return sum + use.count; });
}

} // namespace diorama
