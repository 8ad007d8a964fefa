#include "engine/world/SquareGrid.h"

#include <algorithm>
#include <cstring>

namespace diorama {

SquareGrid::SquareGrid(int width, int height, float cellSize, glm::vec2 origin)
    : width_(width), height_(height), cellSize_(cellSize), origin_(origin) {}

Properties SquareGrid::dimensions() const {
    return {{"height", height_}, {"width", width_}};
}

Neighbours SquareGrid::neighbours(Cell cell) const {
    Neighbours found;
    for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(-1, 0), glm::ivec2(0, -1)}) {
        const glm::ivec2 next = place(cell) + step;
        if (contains(next.x, next.y)) {
            found.cells[found.count++] = this->cell(next.x, next.y);
        }
    }
    return found;
}

glm::vec3 SquareGrid::pointAt(glm::vec2 place) const {
    const glm::vec2 point = origin_ + place * cellSize_;
    return {point.x, 0, point.y};
}

glm::vec3 SquareGrid::centre(Cell cell) const {
    return pointAt(glm::vec2(place(cell)) + 0.5F);
}

std::vector<glm::vec3> SquareGrid::outline(Cell cell) const {
    const glm::vec2 corner = place(cell);
    return {pointAt(corner), pointAt(corner + glm::vec2(1, 0)), pointAt(corner + 1.0F),
            pointAt(corner + glm::vec2(0, 1))};
}

Cell SquareGrid::cellAt(glm::vec3 point) const {
    const glm::vec2 at = (glm::vec2(point.x, point.z) - origin_) / cellSize_;
    const bool inside =
        at.x >= 0 && at.y >= 0 && at.x < static_cast<float>(width_) && at.y < static_cast<float>(height_);
    return inside ? cell(static_cast<int>(at.x), static_cast<int>(at.y)) : noCell;
}

std::optional<glm::vec3> SquareGrid::hit(const Ray& ray) const {
    const auto along = ray.hitGround();
    return along && cellAt(ray.at(*along)) != noCell ? std::optional(ray.at(*along)) : std::nullopt;
}

float SquareGrid::distance(Cell from, Cell to) const {
    return glm::distance(glm::vec2(place(from)), glm::vec2(place(to)));
}

// One axis a step: a wall that touched only at corners would leak light and sight.
std::vector<Cell> SquareGrid::line(Cell from, Cell to) const {
    const glm::ivec2 extent = glm::abs(place(to) - place(from));
    const glm::ivec2 step = glm::sign(place(to) - place(from));
    std::vector<Cell> cells{from};
    for (glm::ivec2 done(0); done != extent;) {
        const bool across = (1 + 2 * done.x) * extent.y < (1 + 2 * done.y) * extent.x;
        ++done[across ? 0 : 1];
        cells.push_back(cells.back() + (across ? step.x : step.y * width_));
    }
    return cells;
}

Region SquareGrid::span(Cell from, Cell to) const {
    const glm::ivec2 low = glm::min(place(from), place(to));
    const glm::ivec2 high = glm::max(place(from), place(to));
    std::vector<CellRun> runs;
    for (int row = low.y; row <= high.y; ++row) {
        runs.push_back({cell(low.x, row), high.x - low.x + 1});
    }
    return Region(std::move(runs));
}

Region SquareGrid::disc(Cell middle, float radius) const {
    const glm::ivec2 at = place(middle);
    const int reach = static_cast<int>(radius);
    std::vector<CellRun> runs;
    for (int row = std::max(0, at.y - reach); row <= std::min(height_ - 1, at.y + reach); ++row) {
        const auto down = static_cast<float>(row - at.y);
        const int half = static_cast<int>(std::sqrt(radius * radius - down * down));
        const int left = std::max(0, at.x - half);
        runs.push_back({cell(left, row), std::min(width_ - 1, at.x + half) - left + 1});
    }
    return Region(std::move(runs));
}

// By runs, and asking only about rows that it reaches, so that a room in a huge map fills as fast as in a small one.
Region SquareGrid::flood(Cell seed, const Openness& openness) const {
    std::vector<std::vector<std::uint8_t>> rows(height_);
    std::vector<CellRun> runs;
    const auto enterWithin = [&](int row, int from, int to) {
        if (row < 0 || row >= height_) {
            return;
        }
        std::vector<std::uint8_t>& open = rows[row];
        if (open.empty()) {
            open.resize(width_ + 1); // The last stays closed, and ends every run.
            openness(row * width_, std::span(open).first(width_));
        }
        for (int column = from; column < to; ++column) {
            if (open[column] == 0) {
                continue;
            }
            int left = column;
            while (left > 0 && open[left - 1] != 0) {
                --left;
            }
            column = static_cast<int>(static_cast<std::uint8_t*>(std::memchr(&open[column], 0, open.size() - column)) -
                                      open.data());
            std::fill(open.begin() + left, open.begin() + column, 0);
            runs.push_back({cell(left, row), column - left});
        }
    };
    enterWithin(place(seed).y, place(seed).x, place(seed).x + 1);
    for (std::size_t next = 0; next < runs.size(); ++next) { // NOLINT(modernize-loop-convert): it grows meanwhile
        const CellRun run = runs[next];
        const glm::ivec2 start = place(run.first);
        enterWithin(start.y - 1, start.x, start.x + run.count);
        enterWithin(start.y + 1, start.x, start.x + run.count);
    }
    return Region(std::move(runs));
}

} // namespace diorama
