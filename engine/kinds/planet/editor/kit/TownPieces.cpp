#include "engine/kinds/planet/editor/kit/TownPieces.h"

#include "engine/kinds/planet/assembly/Patch.h"
#include "engine/kinds/planet/assembly/Prism.h"

#include <glm/gtc/constants.hpp>

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;

/// Deep enough to meet a slope or the top of a cliff.
constexpr float foundation = -0.22F;
/// From a city's vertex to its towers, along the edges.
constexpr float wallReach = 0.39F;
constexpr float wallHalfWidth = 0.022F;
/// Keeps a window or a door from lying in its wall's own plane.
constexpr float proud = 0.004F;

class TownBuilder {
public:
    TownBuilder(const Value& recipe, Random& random)
        : recipe_(recipe), random_(random), stone_(colourFrom(recipe["stone"])),
          wallHeight_(lengthFrom(recipe["wall_height"])) {}

    MeshBuilder model;

    /// A pair of panes, on the faces at plus and minus `depth` along Z.
    void windows(float x, float y, float depth, float width = 0.017F) {
        for (const float side : {1.0F, -1.0F}) {
            const float z = side * (depth + proud);
            const float left = x - side * width;
            const float right = x + side * width;
            model.face({{left, y, z}, {right, y, z}, {right, y + 0.046F, z}, {left, y + 0.046F, z}}, windowColour);
        }
    }

    /// With its ridge along X.
    void house(glm::vec3 at, glm::vec3 heading, glm::vec2 half, float eaves) {
        const Colour plaster = colourFrom(recipe_["plaster"], &random_);
        const Colour tiles = colourFrom(recipe_["roofs"], &random_);
        const float ridge = eaves + 1.15F * half.y;
        const glm::vec2 roof = half + 0.012F;
        model.moveTo(at, heading);
        model.sides(half, -0.12F, eaves, plaster);
        for (const float side : {1.0F, -1.0F}) {
            const glm::vec2 end = half * side;
            const glm::vec2 edge = roof * side;
            model.face({{end.x, eaves, end.y}, {end.x, eaves, -end.y}, {end.x, ridge, 0}}, plaster);
            model.face({{-edge.x, eaves - 0.008F, edge.y},
                        {edge.x, eaves - 0.008F, edge.y},
                        {edge.x, ridge + 0.006F, 0},
                        {-edge.x, ridge + 0.006F, 0}},
                       tiles);
        }
        windows(-0.42F * half.x, eaves - 0.065F, half.y);
        windows(0.42F * half.x, eaves - 0.065F, half.y);
        model.moveTo(at, {heading.z, 0, -heading.x});
        windows(0, eaves - 0.035F, half.x);
    }

    void smallHouse(glm::vec3 at, glm::vec3 heading) {
        const float length = random_.within(0.07F, 0.095F);
        house(at, heading, {length, 0.058F}, random_.within(0.11F, 0.19F));
    }

    /// Half of one, on the side where Z is negative, is completed by the neighbouring prism.
    void tower(glm::vec3 at, glm::vec3 heading, float radius, float height, bool half) {
        const Colour tiles = colourFrom(recipe_["roofs"]);
        model.moveTo(at, heading);
        model.lathe(std::array{Ring{radius * 1.2F, foundation, shaded(stone_, 0.72F)}, Ring{radius, height, stone_}},
                    half ? 3 : 6, half);
        model.lathe(std::array{Ring{radius * 1.35F, height - 0.006F, tiles},
                               Ring{0, height + 2.1F * radius, shaded(tiles, 1.1F)}},
                    half ? 3 : 6, half);
    }

    void wall(glm::vec3 from, glm::vec3 to, int merlons) {
        const float length = glm::distance(from, to);
        model.moveTo((from + to) / 2.0F, to - from);
        model.box({length / 2, wallHalfWidth}, foundation, wallHeight_, stone_);
        for (int merlon = 1; merlon <= merlons; ++merlon) {
            model.moveTo(glm::mix(from, to, (static_cast<float>(merlon) + 0.5F) / static_cast<float>(merlons + 2)),
                         to - from);
            model.box({0.022F, wallHalfWidth}, wallHeight_, wallHeight_ + 0.028F, stone_);
        }
    }

    void gate(glm::vec3 at, glm::vec3 heading) {
        constexpr float depth = 0.036F;
        model.moveTo(at, heading);
        model.box({0.068F, depth}, foundation, wallHeight_ + 0.04F, stone_);
        for (const float side : {1.0F, -1.0F}) {
            const float x = 0.036F * side;
            const float z = (depth + proud) * side;
            model.face({{-x, -0.045F, z},
                        {x, -0.045F, z},
                        {x, 0.07F, z},
                        {x / 2, 0.105F, z},
                        {-x / 2, 0.105F, z},
                        {-x, 0.07F, z}},
                       colourFrom(recipe_["gate"]));
        }
    }

    /// The wall around one level corner's share of the prism.
    void enclose(const Piece& piece, int corner) {
        const auto towerPlace = [](int city, int outside) {
            return glm::mix(prism::corners[city], prism::corners[outside], wallReach);
        };
        const auto halfTower = [&](int outside) {
            const glm::vec3 edge = prism::corners[outside] - prism::corners[corner];
            tower(towerPlace(corner, outside), outside == (corner + 1) % 3 ? edge : -edge, 0.043F, wallHeight_ + 0.07F,
                  true);
        };
        const int next = (corner + 1) % 3;
        const int last = (corner + 2) % 3;
        if (piece.corners[next] == Corner::None && piece.corners[last] == Corner::None) {
            halfTower(next);
            halfTower(last);
            wall(towerPlace(corner, next), towerPlace(corner, last), 0);
            gate((towerPlace(corner, next) + towerPlace(corner, last)) / 2.0F,
                 prism::corners[last] - prism::corners[next]);
            return;
        }
        // `None` sorts last, so it is corner C, and the city goes on at the corner that is left.
        const int joined = 1 - corner;
        const glm::vec3 middle = (towerPlace(corner, 2) + towerPlace(joined, 2)) / 2.0F;
        halfTower(2);
        if (piece.corners[joined] != Corner::Level) {
            // The wall climbs half a step, to meet the other city's at a tower. Each has its own, in case the two are
            // in fact parted by a cliff at a third; the lower one's stands inside the upper's.
            const auto side = static_cast<float>(sideOf(piece.corners[joined]));
            const glm::vec3 rise(0, side * prism::step / 2, 0);
            const std::size_t first = model.mesh.vertices.size();
            wall(towerPlace(corner, 2), middle, 1);
            for (Vertex& vertex : std::span(model.mesh.vertices).subspan(first)) {
                const glm::vec3 along = middle - towerPlace(corner, 2);
                vertex.position +=
                    rise * (glm::dot(vertex.position - towerPlace(corner, 2), along) / glm::dot(along, along));
            }
            tower(middle + rise, {1, 0, 0}, side < 0 ? 0.05F : 0.044F, wallHeight_ + 0.06F, false);
        } else if (corner == 0) {
            wall(towerPlace(0, 2), towerPlace(1, 2), 4);
            smallHouse(prism::pointAt({0.42F, 0.42F, 0.16F}), prism::corners[1] - prism::corners[0]);
        }
    }

    void landmark(int variant) {
        const Colour tiles = colourFrom(recipe_["roofs"]);
        const auto spire = [&](glm::vec3 at, float half, float height, Colour colour, float point) {
            model.moveTo(at);
            model.sides(glm::vec2(half), -0.12F, height, stone_);
            windows(0, height - 0.07F, half);
            model.moveTo(at, {0, 0, 1});
            windows(0, height - 0.07F, half);
            model.moveTo(at, {1, 0, 1});
            model.lathe(
                std::array{Ring{half * 1.75F, height - 0.004F, colour}, Ring{0, height + point, shaded(colour, 1.1F)}},
                4);
        };
        if (variant % 4 == 0) {
            house({0.03F, 0, 0}, {1, 0, 0}, {0.1F, 0.062F}, 0.24F);
            spire({-0.08F, 0, 0}, 0.042F, 0.42F, colourFrom(recipe_["dome"]), 0.2F);
        } else if (variant % 4 == 1) {
            house({}, {1, 0, 0}, {0.1F, 0.08F}, 0.29F);
        } else if (variant % 4 == 2) {
            spire({}, 0.068F, 0.37F, tiles, 0.12F);
        } else {
            const Colour dome = colourFrom(recipe_["dome"]);
            model.moveTo({});
            model.lathe(std::array{Ring{0.095F, -0.1F, shaded(stone_, 0.72F)}, Ring{0.095F, 0.27F, stone_}}, 8);
            model.lathe(std::array{Ring{0.105F, 0.265F, dome}, Ring{0.085F, 0.335F, dome},
                                   Ring{0.03F, 0.38F, shaded(dome, 1.15F)}, Ring{0, 0.45F, shaded(dome, 1.15F)}},
                        8);
        }
    }

private:
    const Value& recipe_;
    Random& random_;
    Colour stone_;
    float wallHeight_;
};

} // namespace

Mesh cityPiece(const Piece& piece, const Value& recipe, Random& random) {
    TownBuilder town(recipe, random);
    for (int corner = 0; corner < 3 && piece.corners[corner] == Corner::Level; ++corner) {
        if (piece.corners[2] == Corner::None) {
            town.enclose(piece, corner);
        } else {
            glm::vec3 weights(0.22F);
            weights[corner] = 0.56F;
            const float rise = static_cast<float>(sideOf(piece.corners[1]) + sideOf(piece.corners[2])) * 0.02F;
            town.smallHouse(prism::pointAt(weights, rise),
                            prism::corners[(corner + 1) % 3] - prism::corners[(corner + 2) % 3]);
        }
    }
    return town.model.mesh;
}

Mesh buildingsPiece(int variant, const Value& recipe, Random& random) {
    TownBuilder town(recipe, random);
    town.landmark(variant);
    const int count = random.between(4, 5);
    for (int house = 0; house < count; ++house) {
        const float angle = glm::two_pi<float>() * (static_cast<float>(house) + 0.5F) / static_cast<float>(count);
        const glm::vec3 out(std::cos(angle), 0, std::sin(angle));
        const bool gableOut = random.unit() < 0.4F;
        town.smallHouse(out * (gableOut ? 0.175F : 0.195F), gableOut ? out : glm::vec3(out.z, 0, -out.x));
    }
    return town.model.mesh;
}

Mesh bridgePiece(const Value& recipe) {
    constexpr float halfWidth = 0.062F;
    constexpr float parapet = 0.03F;
    constexpr float rail = 0.016F;
    constexpr float start = -0.22F;
    constexpr float pierFoot = prism::footing - 0.1F;
    // Z and Y along the underside: a small arch, a pier, and half of the great arch.
    const std::array<glm::vec2, 12> underside{{{start, pierFoot},
                                               {-0.14F, pierFoot},
                                               {-0.139F, -0.1F},
                                               {-0.115F, -0.05F},
                                               {-0.07F, -0.03F},
                                               {-0.025F, -0.05F},
                                               {-0.001F, -0.1F},
                                               {0, pierFoot},
                                               {0.07F, pierFoot},
                                               {0.071F, -0.13F},
                                               {0.11F, -0.025F},
                                               {0.19F, 0.04F}}};
    const auto deck = [&](float z) {
        return 0.005F + 0.1F * std::sin(glm::half_pi<float>() * (z - start) / (prism::inradius - start));
    };
    const Colour stone = colourFrom(recipe["bridge"]);
    MeshBuilder model;
    for (std::size_t index = 0; index < underside.size(); ++index) {
        const glm::vec2 near = underside[index];
        const glm::vec2 far = index + 1 < underside.size() ? underside[index + 1] : glm::vec2(prism::inradius, 0.06F);
        // A strip along the bridge, between two lines that are each given by X and by Y at either end.
        const auto strip = [&](glm::vec3 from, glm::vec3 to, Colour colour) {
            model.face({{from.x, from.y, near.x}, {from.x, from.z, far.x}, {to.x, to.z, far.x}, {to.x, to.y, near.x}},
                       colour);
        };
        const auto top = [&](float x, float above) { return glm::vec3(x, deck(near.x) + above, deck(far.x) + above); };
        const auto bottom = [&](float x) { return glm::vec3(x, near.y, far.y); };
        const float inner = halfWidth - rail;
        const std::array section{
            bottom(-halfWidth), top(-halfWidth, parapet), top(-inner, parapet),    top(-inner, 0),
            top(inner, 0),      top(inner, parapet),      top(halfWidth, parapet), bottom(halfWidth)};
        for (std::size_t line = 0; line < section.size(); ++line) {
            strip(section[line], section[(line + 1) % section.size()], stone);
        }
    }
    return model.mesh;
}

} // namespace diorama::planet
