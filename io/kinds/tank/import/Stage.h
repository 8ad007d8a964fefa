#pragma once

#include "engine/core/Image.h"
#include "engine/world/Level.h"
#include "io/import/maps/SymbolGrid.h"

namespace diorama {

/// A tank level on its way from a grid, seen from above with a cell for each block. A tank is two cells wide.
class Stage {
public:
    static constexpr int largestSide = 512;

    /// Each cell of the grid becomes a square of `scale` blocks.
    static Result<Stage> from(const SymbolGrid& grid, std::span<const std::string> meanings, int scale);

    /// Adds the points that it lacks where Battle City has them, and names them in a warning.
    void supplyPoints(std::vector<Message>& warnings);
    /// `tags` are whole lines.
    Result<Level> level(const std::string& tags) const;
    Image preview() const;

private:
    struct Point {
        std::string role;
        /// A corner between cells.
        glm::ivec2 at;
    };

    void addPoints(const SymbolGrid::Plane& plane, std::span<const std::string> meanings, int scale);
    /// The nearest corner at which a tank has room.
    glm::ivec2 roomNear(glm::ivec2 wanted) const;
    bool has(std::string_view role) const;

    /// 0 for nothing, or else 1 more than a place among the stock blocks.
    Bitmap<std::uint8_t> blocks_;
    std::vector<Point> points_;
};

} // namespace diorama
