#pragma once

#include "engine/core/Result.h"
#include "engine/edit/Document.h"

namespace diorama::planet {

/// A region of a planet, unrolled onto a flat lattice so that it can be laid on any part of any planet.
class Clipping {
public:
    Clipping(const Level& level, const Selection& selection);
    static Result<Clipping> parse(std::string_view text);

    /// Empty if it holds nothing.
    std::string text() const;
    /// Clockwise.
    void turn(int sixths);
    /// East for west, across that of the lattice's six mirror lines which runs most nearly north.
    void flip();
    /// The numbers of the terrains that it has.
    std::set<int> terrains() const;
    void renumberTerrains(const std::map<int, int>& numbers);
    /// Around a cell, or with `noCell` where it came from. With `keepsIds`, its entities move and are not copied.
    Selection layOn(Level& level, Cell at, bool keepsIds = false) const;
    /// The cell nearest to where its middle was.
    Cell homeOn(const Level& level) const { return level.surface->cellAt(middle_); }

    /// The records of its terrains, as a kit's manifest has them.
    Value::List definitions;

private:
    /// In steps along the lattice's first direction, and along the next anticlockwise.
    using Place = glm::ivec2;
    struct Vertex {
        Place place{};
        /// Where it came from, until the clipping is turned.
        Cell cell = noCell;
        /// The height, the terrain and the ways.
        glm::ivec3 values{};
    };
    struct Thing {
        Place place{};
        Cell cell = noCell;
        Entity entity;
        /// Of the lattice's first direction there. A landmark turns as that does, so it faces the same land.
        std::optional<int> bearing = {};
    };

    Clipping() = default;
    void transform(const std::function<Place(Place)>& move,
                   const std::function<double(double angle, int bearing)>& turnAngle);

    glm::vec3 middle_{0, 0, 1};
    /// Of the lattice's first direction at the middle, in degrees clockwise from north.
    int bearing_ = 10;
    int cellCount_ = 0;
    std::vector<Vertex> vertices_;
    std::vector<Thing> things_;
};

/// An entity's position is a direction, so that it stays in its place when the planet's size changes.
glm::dvec3 positionOn(const Level& level, Cell cell);

} // namespace diorama::planet
