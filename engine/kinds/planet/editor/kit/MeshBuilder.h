#pragma once

#include "engine/core/Mesh.h"
#include "engine/core/Random.h"
#include "engine/core/Value.h"

#include <functional>
#include <span>

namespace diorama::planet {

/// Builds the small solids that houses and trees are made of, in a frame that can be moved about.
class MeshBuilder {
public:
    /// A level circle of a solid of revolution. Radius 0 is a tip.
    struct Ring {
        float radius = 0;
        float y = 0;
        Colour colour;
    };

    struct Knot {
        glm::vec3 position{};
        Colour colour;
    };

    /// From now on, shapes stand at `origin` with their X axis along `heading`.
    void moveTo(glm::vec3 origin, glm::vec3 heading = {1, 0, 0});

    /// Flat and convex, with its corners anticlockwise. What touches the ground is darker.
    void face(std::initializer_list<glm::vec3> corners, Colour colour);
    /// A face that shows from both sides, such as a sail.
    void sheet(std::initializer_list<glm::vec3> corners, Colour colour);
    /// A square pole between two points, with no ends.
    void beam(glm::vec3 from, glm::vec3 to, float half, Colour colour);
    /// Marks where smoke of this size rises.
    void smoke(glm::vec3 at, float size);
    /// The four sides of a box that is centred on the Y axis.
    void sides(glm::vec2 half, float bottom, float top, Colour colour);
    void box(glm::vec2 half, float bottom, float top, Colour colour);
    /// Smooth, from the lowest ring up. A half one covers the side where Z is negative.
    void lathe(std::span<const Ring> rings, int segments, bool half = false);
    /// A smooth skin. Seen from outside, each row runs to the right and lies above the last. A closed one is a tube.
    void loft(int rows, int columns, bool isClosed, const std::function<Knot(int row, int column)>& knotAt);
    /// Each vertex of a `lathe` is then moved by up to this share of its radius.
    void roughen(Random* random, float amount);

    Mesh mesh;

private:
    void add(glm::vec3 position, glm::vec3 normal, Colour colour);
    void addFace(std::span<const glm::vec3> corners, Colour colour);

    glm::vec3 origin_{};
    glm::mat3 turn_{1};
    Random* random_ = nullptr;
    float roughness_ = 0;
};

/// Level and of unit length, this share of a turn from +X.
glm::vec3 around(float turns);
Colour shaded(Colour colour, float brightness);
/// A recipe's colour, or one of its list of them.
Colour colourFrom(const Value& colours, Random* random = nullptr);
/// A recipe's length, kept within a prism.
float lengthFrom(const Value& number);

} // namespace diorama::planet
