#pragma once

#include "engine/world/Surface.h"

namespace diorama {

/// Square cells on the ground, row by row: columns run along X and rows along Z.
class SquareGrid final : public Surface {
public:
    /// `origin` is the X and Z of the first cell's outer corner.
    SquareGrid(int width, int height, float cellSize = 1, glm::vec2 origin = {});

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(int column, int row) const { return column >= 0 && row >= 0 && column < width_ && row < height_; }
    /// `noCell` outside the grid.
    Cell cell(int column, int row) const { return contains(column, row) ? row * width_ + column : noCell; }
    glm::ivec2 place(Cell cell) const { return {cell % width_, cell / width_}; }

    Properties dimensions() const override;
    int cellCount() const override { return width_ * height_; }
    int rowLength() const override { return width_; }
    std::vector<int> coordinates(Cell cell) const override { return {cell % width_, cell / width_}; }
    Neighbours neighbours(Cell cell) const override;
    glm::vec3 centre(Cell cell) const override;
    std::vector<glm::vec3> outline(Cell cell) const override;
    Cell cellAt(glm::vec3 point) const override;
    std::optional<glm::vec3> hit(const Ray& ray) const override;
    float distance(Cell from, Cell to) const override;
    std::vector<Cell> line(Cell from, Cell to) const override;
    Region span(Cell from, Cell to) const override;
    Region disc(Cell middle, float radius) const override;
    Region flood(Cell seed, const Openness& openness) const override;

private:
    glm::vec3 pointAt(glm::vec2 place) const;

    int width_;
    int height_;
    float cellSize_;
    glm::vec2 origin_;
};

} // namespace diorama
