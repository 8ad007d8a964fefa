#pragma once

#include "engine/world/Surface.h"

namespace diorama {

/// The vertices of a subdivided icosahedron on the unit sphere, as cells. North is +Y, longitude 0 is +Z, east is +X.
///
/// The icosahedron unfolds into five strips of four faces, each a lattice of f columns and 2f rows. The cell at a
/// strip's column and row is `row * 5f + strip * f + column`, and the north and south poles come last.
/// Level files rest on this numbering, so it can never change; docs/planets.md draws it.
class GeodesicSphere final : public Surface {
public:
    static constexpr int strips = 5;
    /// Anticlockwise from outside.
    using Triangle = std::array<Cell, 3>;

    struct Place {
        int strip = 0;
        int column = 0;
        int row = 0;
    };

    explicit GeodesicSphere(int frequency);

    int frequency() const { return frequency_; }
    /// The mean distance between neighbours.
    float spacing() const { return 1.2F / static_cast<float>(frequency_); }
    /// All cells below this one are in a strip, and own two triangles each.
    Cell northPole() const { return 10 * frequency_ * frequency_; }
    /// The column may be f and the row 2f: those cells belong to the next strip, or are poles.
    Cell cell(Place place) const;
    /// Not for the poles.
    Place place(Cell cell) const;
    std::array<Triangle, 2> triangles(Cell owner) const;
    /// The third corner of the triangle on the left of an edge.
    Cell opposite(Cell from, Cell to) const;

    /// From radians.
    static glm::vec3 direction(float latitude, float longitude);

    Properties dimensions() const override { return {{"frequency", frequency_}}; }
    int cellCount() const override { return northPole() + 2; }
    int rowLength() const override { return strips * frequency_; }
    std::vector<int> coordinates(Cell cell) const override { return {cell}; }
    /// Anticlockwise from outside.
    Neighbours neighbours(Cell cell) const override { return neighbours_[cell]; }
    glm::vec3 centre(Cell cell) const override { return centres_[cell]; }
    std::vector<glm::vec3> outline(Cell cell) const override;
    /// The cell nearest to a point's direction.
    Cell cellAt(glm::vec3 point) const override;
    std::optional<glm::vec3> hit(const Ray& ray) const override;
    float distance(Cell from, Cell to) const override;
    std::vector<Cell> line(Cell from, Cell to) const override;
    Region span(Cell from, Cell to) const override;

private:
    void placeCentres();
    void linkNeighbours();
    /// The neighbour that is nearest to `goal`, or `from` if none is nearer than that.
    Cell stepToward(Cell from, glm::vec3 goal) const;

    int frequency_;
    std::vector<glm::vec3> centres_;
    std::vector<Neighbours> neighbours_;
};

} // namespace diorama
