#pragma once

#include "engine/edit/Painter.h"

namespace diorama::grid {

/// The cells that can be walked to from an open `seed` without passing a door, among those that are `alike`.
Region roomAround(const Level& level, const Schema& schema, Cell seed, const Surface::Openness& alike = {});

/// In first person a texture goes on whatever is pointed at, and light on the cell that a wall is seen from.
class GridPainter final : public Painter {
public:
    /// One for tools that fill, or one for those that draw: they offer different options.
    explicit GridPainter(bool fills) : fills_(fills) {}

    Cell target(const Hit& hit, const Brush& brush, const Schema& schema) const override;
    Brush aimed(Brush brush, const Pointer& pointer, const Schema& schema) const override;
    void paint(Level& level, const Region& cells, float strength, const Stroke& stroke) const override;
    Region reach(const Level& level, Cell seed, const Brush& brush, const Schema& schema) const override;
    void pick(const Level& level, const Hit& hit, Brush& brush, const Schema& schema) const override;
    std::vector<PropertySpec> options() const override;

private:
    bool fills_;
};

} // namespace diorama::grid
