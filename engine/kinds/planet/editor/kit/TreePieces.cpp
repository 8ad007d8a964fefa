#include "engine/kinds/planet/editor/kit/TreePieces.h"

#include "engine/kinds/planet/assembly/Prism.h"

#include <glm/gtc/constants.hpp>

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;

glm::vec3 anyHeading(Random& random) {
    const float angle = random.within(0, glm::two_pi<float>());
    return {std::cos(angle), 0, std::sin(angle)};
}

void addTree(MeshBuilder& model, glm::vec3 foot, float size, const Value& recipe, Random& random) {
    const float radius = lengthFrom(recipe["crown"]) * size * random.within(0.88F, 1.12F);
    const bool conifer = random.unit() < recipe["conifer_share"].real();
    const Colour leaves = colourFrom(recipe[conifer ? "needles" : "leaves"], &random);
    const Colour bark = colourFrom(recipe["bark"]);
    const auto ring = [&](float width, float y, float light) {
        return Ring{width * radius, y * radius, shaded(leaves, light)};
    };
    model.moveTo(foot, anyHeading(random));
    model.roughen(nullptr, 0);
    // The trunk goes well into the ground, which may slope.
    model.lathe(std::array{Ring{0.3F * radius, -0.14F, shaded(bark, 0.7F)}, Ring{0, 2.2F * radius, bark}}, 3);
    model.roughen(&random, 0.07F);
    if (conifer) {
        model.lathe(std::array{ring(0.95F, 0.45F, 0.7F), ring(0, 2.5F, 0.95F)}, 6);
        model.lathe(std::array{ring(0.68F, 1.5F, 0.88F), ring(0, 3.3F, 1.2F)}, 5);
    } else {
        const float tall = random.within(0.95F, 1.3F);
        model.lathe(std::array{ring(0, 0.4F, 0.5F), ring(1, 0.95F * tall, 0.76F), ring(0.85F, 1.8F * tall, 1.02F),
                               ring(0, 2.25F * tall, 1.15F)},
                    7);
    }
}

} // namespace

Mesh forestPiece(const Piece& piece, const Value& recipe, Random& random) {
    MeshBuilder model;
    const auto plant = [&](glm::vec3 weights, float size) {
        float rise = 0;
        for (int corner = 0; corner < 3; ++corner) {
            const Corner end = piece.corners[corner];
            rise += end == Corner::None
                        ? 0
                        : static_cast<float>(sideOf(end)) * glm::smoothstep(0.15F, 0.85F, weights[corner]);
        }
        addTree(model, prism::pointAt(weights, rise * prism::step) + anyHeading(random) * 0.035F, size, recipe, random);
    };
    const auto [a, b, c] = piece.corners;
    if (c == Corner::Level) {
        plant({0.48F, 0.34F, 0.18F}, 1);
        plant({0.16F, 0.36F, 0.48F}, 0.9F);
    } else if (b == Corner::Level) {
        plant(c == Corner::None ? glm::vec3(0.43F, 0.43F, 0.14F) : glm::vec3(0.39F, 0.39F, 0.22F), 0.95F);
    } else if (b == Corner::Up) {
        plant({0.58F, 0.32F, 0.1F}, 0.85F);
    } else {
        // At the forest's edge, just a bush.
        const Colour leaves = colourFrom(recipe["leaves"]);
        model.moveTo(prism::pointAt({0.69F, 0.2F, 0.11F}), anyHeading(random));
        model.lathe(std::array{Ring{0.085F, -0.07F, shaded(leaves, 0.55F)}, Ring{0.06F, 0.045F, shaded(leaves, 0.9F)},
                               Ring{0, 0.075F, leaves}},
                    5);
    }
    return model.mesh;
}

Mesh treesPiece(const Value& recipe, Random& random) {
    MeshBuilder model;
    const int count = random.between(3, 4);
    for (int tree = 0; tree < count; ++tree) {
        const float angle = glm::two_pi<float>() * (static_cast<float>(tree) + random.within(-0.15F, 0.15F)) /
                            static_cast<float>(count);
        const float reach = tree == 0 ? 0.1F : random.within(0.18F, 0.26F);
        addTree(model, glm::vec3(std::cos(angle), 0, std::sin(angle)) * reach,
                tree == 0 ? 1.2F : random.within(0.7F, 1), recipe, random);
    }
    return model.mesh;
}

} // namespace diorama::planet
