#include "engine/kinds/planet/editor/kit/Mason.h"

#include "engine/kinds/planet/assembly/Shape.h"

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;

/// Keeps a window or a door from lying in its wall's own plane.
constexpr float proud = 0.004F;

} // namespace

Mason::Mason(const Value& recipe, Random& chance)
    : random(chance), stone(colourFrom(recipe["stone"])), wallHeight(lengthFrom(recipe["wall_height"])),
      recipe_(recipe) {}

void Mason::windows(float x, float y, float depth, float width, float height) {
    for (const float side : {1.0F, -1.0F}) {
        const float z = side * (depth + proud);
        const float left = x - side * width;
        const float right = x + side * width;
        model.face({{left, y, z}, {right, y, z}, {right, y + height, z}, {left, y + height, z}}, windowColour);
    }
}

void Mason::door(float x, float depth, float halfWidth, float height, Colour paint) {
    const float half = std::copysign(halfWidth, depth);
    const float z = depth + std::copysign(proud, depth);
    const float spring = height - 0.8F * halfWidth;
    model.face({{x - half, -0.038F, z},
                {x + half, -0.038F, z},
                {x + half, spring, z},
                {x + half / 2, height, z},
                {x - half / 2, height, z},
                {x - half, spring, z}},
               paint);
}

void Mason::hall(glm::vec3 at, glm::vec3 heading, glm::vec2 half, float eaves, Colour walls, Colour tiles) {
    const float ridge = eaves + 1.15F * half.y;
    const glm::vec2 roof = half + 0.012F;
    model.moveTo(at, heading);
    model.sides(half, -0.14F, eaves, walls);
    for (const float side : {1.0F, -1.0F}) {
        const glm::vec2 end = half * side;
        const glm::vec2 edge = roof * side;
        model.face({{end.x, eaves, end.y}, {end.x, eaves, -end.y}, {end.x, ridge, 0}}, walls);
        model.face({{-edge.x, eaves - 0.008F, edge.y},
                    {edge.x, eaves - 0.008F, edge.y},
                    {edge.x, ridge + 0.006F, 0},
                    {-edge.x, ridge + 0.006F, 0}},
                   tiles);
    }
}

void Mason::house(glm::vec3 at, glm::vec3 heading, glm::vec2 half, float eaves, bool hasOpenEnds) {
    const Colour plaster = colourFrom(recipe_["plaster"], &random);
    hall(at, heading, half, eaves, plaster, colourFrom(recipe_["roofs"], &random));
    constexpr std::array paints{0x5A3D2CU, 0x3E6C96U, 0x7A2E2AU, 0x3F8A8AU};
    const Colour paint = Colour::rgb(paints[random.below(paints.size())]);
    door(-0.42F * half.x, half.y, 0.015F, 0.062F, paint);
    const float sill = eaves - 0.058F;
    for (const float x : {0.42F * half.x, -0.42F * half.x}) {
        if (x < 0 && eaves < 0.135F) {
            continue;
        }
        windows(x, sill, half.y, 0.011F);
        // The shutters, on the street's side.
        const float z = half.y + proud / 2;
        model.face({{x - 0.023F, sill, z},
                    {x + 0.023F, sill, z},
                    {x + 0.023F, sill + 0.036F, z},
                    {x - 0.023F, sill + 0.036F, z}},
                   paint);
    }
    if (random.unit() < 0.4F) {
        const float top = eaves + 1.15F * half.y + 0.022F;
        model.moveTo(at + glm::normalize(heading) * (0.5F * half.x), heading);
        model.box(glm::vec2(0.011F), top - 0.05F, top, shaded(stone, 0.8F));
        if (random.unit() < 0.45F) {
            model.smoke({0, top, 0}, 0.02F);
        }
    }
    if (hasOpenEnds) {
        model.moveTo(at, {heading.z, 0, -heading.x});
        windows(0, eaves - 0.03F, half.x);
    }
}

void Mason::cottage(glm::vec3 at, glm::vec3 front) {
    const float length = random.within(0.082F, 0.104F);
    house(at, {front.z, 0, -front.x}, {length, 0.06F}, random.within(0.1F, 0.2F));
}

void Mason::tower(glm::vec3 at, float radius, float height) {
    const Colour tiles = colour("roofs");
    model.moveTo(at);
    model.lathe(std::array{Ring{radius * 1.2F, foundation, shaded(stone, 0.72F)}, Ring{radius, height, stone}}, 6);
    model.lathe(
        std::array{Ring{radius * 1.35F, height - 0.006F, tiles}, Ring{0, height + 2.1F * radius, shaded(tiles, 1.1F)}},
        6);
}

void Mason::spire(glm::vec3 at, float half, float height, Colour tiles, float point) {
    model.moveTo(at);
    model.sides(glm::vec2(half), -0.14F, height, stone);
    windows(0, height - 0.08F, half, 0.014F, 0.055F);
    model.moveTo(at, {0, 0, 1});
    windows(0, height - 0.08F, half, 0.014F, 0.055F);
    model.moveTo(at, {1, 0, 1});
    model.lathe(std::array{Ring{half * 1.75F, height - 0.004F, tiles}, Ring{0, height + point, shaded(tiles, 1.1F)}},
                4);
}

void Mason::dome(glm::vec3 at, float radius, float height) {
    const Colour copper = colour("dome");
    model.moveTo(at);
    model.lathe(std::array{Ring{radius, -0.1F, shaded(stone, 0.72F)}, Ring{radius, height, stone}}, 10);
    model.lathe(std::array{Ring{1.1F * radius, height - 0.005F, copper},
                           Ring{0.95F * radius, height + 0.55F * radius, copper},
                           Ring{0.55F * radius, height + radius, shaded(copper, 1.1F)},
                           Ring{0.12F * radius, height + 1.2F * radius, shaded(copper, 1.15F)},
                           Ring{0, height + 1.9F * radius, shaded(copper, 1.15F)}},
                10);
}

void Mason::wall(glm::vec3 from, glm::vec3 to, float height) {
    constexpr float half = 0.019F;
    const float length = glm::distance(from, to);
    // In lengths, so that it can bend over a slope.
    const int lengths = std::max(2, static_cast<int>(length / 0.14F));
    model.moveTo(from, to - from);
    for (int index = 0; index < lengths; ++index) {
        const float near = length * static_cast<float>(index) / static_cast<float>(lengths);
        const float far = length * static_cast<float>(index + 1) / static_cast<float>(lengths);
        model.face({{near, foundation, half}, {far, foundation, half}, {far, height, half}, {near, height, half}},
                   stone);
        model.face({{far, foundation, -half}, {near, foundation, -half}, {near, height, -half}, {far, height, -half}},
                   stone);
        model.face({{near, height, half}, {far, height, half}, {far, height, -half}, {near, height, -half}},
                   shaded(stone, 0.92F));
    }
    const int merlons = static_cast<int>(length / 0.085F);
    for (int merlon = 1; merlon < merlons; ++merlon) {
        model.moveTo(glm::mix(from, to, static_cast<float>(merlon) / static_cast<float>(merlons)), to - from);
        model.box({0.02F, half}, height - 0.015F, height + 0.024F, stone);
    }
}

} // namespace diorama::planet
