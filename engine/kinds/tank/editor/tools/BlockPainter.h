#pragma once

#include "engine/core/Geometry.h"
#include "engine/edit/Painter.h"

namespace diorama::tank {

/// What the brush calls its layer. Its asset is a material.
constexpr std::string_view blockLayer = "blocks";

/// A block as a line places it.
struct StockBlock {
    Message label;
    std::string material;
    std::string mesh;
    double height = 0;
    bool collides = true;

    Entity at(double x, double z) const;
};
/// Those that every project has.
const std::vector<StockBlock>& stockBlocks();

/// Whether a block with a mesh of these bounds is painted cell by cell, and not placed.
bool fillsOneCell(const Bounds& mesh);

/// The Y at which a mesh stands on the ground.
double standingHeight(const Bounds& mesh);

/// Puts one block into each cell, in place of any whose centre lies there. Where the level already has blocks of the
/// brush's material, new ones copy their mesh and height. A bridge keeps the water under it, and a trigger area lies
/// over anything.
class BlockPainter final : public Painter {
public:
    Region spread(const Level& level, Region cells, const Brush& brush) const override;
    void paint(Level& level, const Region& cells, float strength, const Stroke& stroke) const override;
    Region reach(const Level& level, Cell seed, const Brush& brush, const Schema& schema) const override;
    void pick(const Level& level, const Hit& hit, Brush& brush, const Schema& schema) const override;
    std::vector<PropertySpec> options() const override;
};

/// Whether the brush mirrors across X = 0, and across Z = 0.
glm::bvec2 mirrorsOf(const Brush& brush);

} // namespace diorama::tank
