#pragma once

#include "engine/core/Geometry.h"
#include "engine/core/Value.h"
#include "engine/world/Region.h"

namespace diorama {

/// The cells that share an edge with one, in order around it.
struct Neighbours {
    std::array<Cell, 6> cells{};
    int count = 0;

    const Cell* begin() const { return cells.data(); }
    const Cell* end() const { return cells.data() + count; }
};

/// The geometry of a level's cells. Tools are written once against this. A surface never changes.
class Surface {
public:
    /// Sets each of `open`, for the cells from `first`, to whether a flood may enter it.
    using Openness = std::function<void(Cell first, std::span<std::uint8_t> open)>;

    Surface() = default;
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    virtual ~Surface() = default;

    /// What a level file says to name this surface, such as its width and height.
    virtual Properties dimensions() const = 0;
    virtual int cellCount() const = 0;
    /// How many cells a level file puts on a row.
    virtual int rowLength() const = 0;
    /// How people name a cell: its column and row, or its number.
    virtual std::vector<int> coordinates(Cell cell) const = 0;

    virtual Neighbours neighbours(Cell cell) const = 0;
    virtual glm::vec3 centre(Cell cell) const = 0;
    virtual std::vector<glm::vec3> outline(Cell cell) const = 0;
    /// `noCell` off the surface.
    virtual Cell cellAt(glm::vec3 point) const = 0;
    /// Where a ray meets the bare surface.
    virtual std::optional<glm::vec3> hit(const Ray& ray) const = 0;
    /// Between centres, in steps from one cell to the next.
    virtual float distance(Cell from, Cell to) const = 0;
    /// Both ends included, with no gaps.
    virtual std::vector<Cell> line(Cell from, Cell to) const = 0;
    /// What a drag from one cell to another spans: a rectangle on a grid, a disc on a sphere.
    virtual Region span(Cell from, Cell to) const = 0;

    /// The cells within `radius` steps.
    virtual Region disc(Cell middle, float radius) const;
    /// The open cells that are joined to `seed`.
    virtual Region flood(Cell seed, const Openness& openness) const;
    /// The cells of a region that lie at its edge.
    Region rim(const Region& region) const;
};

} // namespace diorama
