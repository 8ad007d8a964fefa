#include "engine/kinds/planet/editor/kit/TreePieces.h"

#include "engine/kinds/planet/assembly/Prism.h"

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;

void addPalm(MeshBuilder& model, float radius, Colour leaves, Colour bark, Random& random) {
    const glm::vec3 top(0, radius * random.within(1.8F, 2.5F), 0);
    model.lathe(std::array{Ring{0.17F * radius, -0.14F, shaded(bark, 1.1F)},
                           Ring{0.08F * radius, 0.9F * top.y, shaded(bark, 1.4F)}, Ring{0, top.y, bark}},
                4);
    for (int frond = 0; frond < 7; ++frond) {
        const glm::vec3 out = around(static_cast<float>(frond) / 7) * radius;
        const glm::vec3 side = glm::vec3(out.z, 0, -out.x) * 0.2F;
        const glm::vec3 bend = top + 0.6F * out + glm::vec3(0, radius * random.within(0.05F, 0.3F), 0);
        const Colour green = shaded(leaves, random.within(0.85F, 1.15F));
        model.face({top, bend - side, bend + side}, green);
        model.face({bend + side, bend - side, top + 1.2F * out - glm::vec3(0, 0.4F * radius, 0)}, green);
    }
}

/// Burnt, with a few embers of leaves.
void addSnag(MeshBuilder& model, float radius, Colour leaves, Colour bark, Random& random) {
    model.lathe(std::array{Ring{0.24F * radius, -0.14F, bark}, Ring{0, 2.7F * radius, bark}}, 4);
    for (int branch = 0; branch < 3; ++branch) {
        const glm::vec3 fork(0, radius * (0.7F + 0.45F * static_cast<float>(branch)), 0);
        const glm::vec3 out = around(0.38F * static_cast<float>(branch)) * (radius * random.within(0.3F, 0.45F));
        model.beam(fork, fork + out + glm::vec3(0, 0.55F * radius, 0), 0.045F * radius, bark);
    }
    if (random.unit() < 0.6F) {
        model.roughen(&random, 0.25F);
        model.lathe(std::array{Ring{0, 1.6F * radius, shaded(leaves, 0.6F)},
                               Ring{0.75F * radius, 1.95F * radius, leaves},
                               Ring{0, 2.4F * radius, shaded(leaves, 1.2F)}},
                    6);
    }
}

void addMushroom(MeshBuilder& model, float radius, Colour cap, Random& random) {
    const Colour stem = Colour::rgb(0xE6E2F2);
    const float height = radius * random.within(0.9F, 2.3F);
    const float rise = radius * random.within(0.5F, 1);
    model.lathe(std::array{Ring{0.36F * radius, -0.14F, shaded(stem, 0.7F)}, Ring{0.15F * radius, height, stem}}, 5);
    model.lathe(std::array{Ring{0, height, shaded(cap, 0.5F)}, Ring{radius, height - 0.12F * radius, shaded(cap, 0.8F)},
                           Ring{0.72F * radius, height + 0.55F * rise, cap},
                           Ring{0, height + 0.85F * rise, shaded(cap, 1.35F)}},
                8);
}

} // namespace

void addTree(MeshBuilder& model, glm::vec3 foot, float size, std::string_view style, const Value& recipe,
             Random& random) {
    const float radius = lengthFrom(recipe["crown"]) * size * random.within(0.88F, 1.12F);
    const bool conifer = random.unit() < recipe["conifer_share"].real();
    const Colour leaves = colourFrom(recipe[conifer ? "needles" : "leaves"], &random);
    const Colour bark = colourFrom(recipe["bark"]);
    const auto ring = [&](float width, float y, float light) {
        return Ring{width * radius, y * radius, shaded(leaves, light)};
    };
    model.moveTo(foot, around(random.unit()));
    if (style == "palm") {
        addPalm(model, radius, leaves, bark, random);
    } else if (style == "burnt") {
        addSnag(model, radius, leaves, bark, random);
    } else if (style == "mushroom") {
        addMushroom(model, radius, leaves, random);
    } else {
        // The trunk goes well into the ground, which may slope.
        model.lathe(std::array{Ring{0.3F * radius, -0.14F, shaded(bark, 0.7F)}, Ring{0, 2.2F * radius, bark}}, 3);
        model.roughen(&random, 0.07F);
        if (conifer) {
            model.lathe(std::array{ring(0.95F, 0.45F, 0.7F), ring(0, 2.2F, 0.9F)}, 7);
            model.lathe(std::array{ring(0.74F, 1.25F, 0.82F), ring(0, 2.8F, 1.05F)}, 6);
            model.lathe(std::array{ring(0.5F, 2.05F, 0.95F), ring(0, 3.4F, 1.25F)}, 5);
        } else {
            const float tall = random.within(0.95F, 1.25F);
            model.lathe(std::array{ring(0, 0.5F, 0.5F), ring(0.85F, 0.75F * tall, 0.68F), ring(1, 1.35F * tall, 0.9F),
                                   ring(0.66F, 1.95F * tall, 1.06F), ring(0, 2.2F * tall, 1.15F)},
                        7);
        }
    }
    model.roughen(nullptr, 0);
}

Mesh forestPiece(const Corners& corners, const Value& recipe, Random& random) {
    MeshBuilder model;
    const auto plant = [&](glm::vec3 weights, float size) {
        addTree(model, prism::pointAt(weights) + around(random.unit()) * 0.035F, size, recipe["style"].text(), recipe,
                random);
    };
    const auto [a, b, c] = corners;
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
        model.moveTo(prism::pointAt({0.69F, 0.2F, 0.11F}), around(random.unit()));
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
        const glm::vec3 out =
            around((static_cast<float>(tree) + random.within(-0.15F, 0.15F)) / static_cast<float>(count));
        const float reach = tree == 0 ? 0.1F : random.within(0.18F, 0.26F);
        addTree(model, out * reach, tree == 0 ? 1.2F : random.within(0.7F, 1), recipe["style"].text(), recipe, random);
    }
    return model.mesh;
}

} // namespace diorama::planet
