#include "io/import/maps/TileLayer.h"

#include <numeric>

namespace diorama {

bool TileLayer::shift(glm::ivec2 by, int width) {
    const std::size_t before = filled();
    Layer moved(cells.size());
    for (Cell cell = 0; cell < cells.size(); ++cell) {
        const glm::ivec2 to = glm::ivec2(cell % width, cell / width) + by;
        if (cells[cell] != 0 && to.x >= 0 && to.y >= 0 && to.x < width && to.y < cells.size() / width) {
            moved.set(to.y * width + to.x, cells[cell]);
        } else if (cells[cell] != 0) {
            --uses[cells[cell] - 1].count;
        }
    }
    cells = std::move(moved);
    return filled() == before;
}

std::size_t TileLayer::filled() const {
    return std::accumulate(uses.begin(), uses.end(), std::size_t{0},
                           [](std::size_t sum, const Use& use) { return sum + use.count; });
}

} // namespace diorama
