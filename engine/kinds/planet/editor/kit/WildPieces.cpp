#include "engine/kinds/planet/editor/kit/WildPieces.h"

#include "engine/kinds/planet/assembly/Shape.h"
#include "engine/kinds/planet/editor/kit/TreePieces.h"

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;

glm::vec3 somewhere(Random& random, float nearest = 0.05F) {
    const glm::vec3 out = around(random.unit());
    return out * random.within(nearest, 0.33F);
}

/// Of the land's own rock. Each ring is a radius and a height.
void addRock(MeshBuilder& model, glm::vec3 at, std::initializer_list<glm::vec2> outline, int sides, Random& random,
             float roughness = 0.2F) {
    std::vector<Ring> rings;
    for (const glm::vec2 ring : outline) {
        rings.push_back({ring.x, ring.y, landColour});
    }
    model.moveTo(at, around(random.unit()));
    model.roughen(&random, roughness);
    model.lathe(rings, sides);
    model.roughen(nullptr, 0);
}

void addBoulder(MeshBuilder& model, glm::vec3 at, float radius, float height, Random& random) {
    addRock(model, at, {{1.15F * radius, -0.1F}, {0.8F * radius, 0.55F * height}, {0, height}}, 5, random);
}

void addCactus(MeshBuilder& model, glm::vec3 at, Random& random) {
    const Colour green = Colour::rgb(0x5C9A52);
    const auto limb = [&](glm::vec3 foot, float radius, float from, float to) {
        model.moveTo(foot);
        model.lathe(std::array{Ring{radius, from, shaded(green, 0.75F)}, Ring{radius, to - radius, green},
                               Ring{0, to, shaded(green, 1.15F)}},
                    5);
    };
    const float height = random.within(0.15F, 0.24F);
    const glm::vec3 out = around(random.unit()) * 0.04F;
    limb(at, 0.021F, -0.08F, height);
    for (const float side : {1.0F, -1.0F}) {
        const float y = height * (0.45F + 0.08F * side);
        model.moveTo(at);
        model.beam({0, y, 0}, out * side + glm::vec3(0, y + 0.008F, 0), 0.01F, green);
        limb(at + out * side, 0.014F, y, y + 0.07F);
    }
}

void addReeds(MeshBuilder& model, glm::vec3 at, Random& random) {
    model.moveTo(at);
    for (int blade = 0; blade < 6; ++blade) {
        const glm::vec3 out = around(static_cast<float>(blade) / 6);
        const glm::vec3 side = glm::vec3(out.z, 0, -out.x) * 0.014F;
        const glm::vec3 tip = out * 0.045F + glm::vec3(0, random.within(0.07F, 0.14F), 0);
        model.sheet({{0, -0.045F, 0}, out * 0.015F + side, tip}, Colour::rgb(blade % 2 == 0 ? 0x93AE4C : 0x6B9440));
    }
}

void buildPeak(MeshBuilder& model, Random& random) {
    const float height = random.within(0.4F, 0.85F);
    addRock(model, around(random.unit()) * 0.1F,
            {{0.52F, -0.3F}, {0.4F, 0.05F}, {0.25F, 0.42F * height}, {0.12F, 0.7F * height}, {0, height}}, 6, random,
            0.36F);
    for (int spur = 0; spur < 2; ++spur) {
        const float lower = height * random.within(0.4F, 0.65F);
        addRock(model, somewhere(random, 0.2F) * 0.8F, {{0.28F, -0.25F}, {0.15F, 0.45F * lower}, {0, lower}}, 5,
                random);
    }
}

void buildCrater(MeshBuilder& model, Random& random) {
    constexpr std::array<glm::vec2, 5> flank{
        {{0.86F, -0.42F}, {0.62F, -0.05F}, {0.44F, 0.24F}, {0.33F, 0.5F}, {0.27F, 0.66F}}};
    addRock(model, {}, {flank[0], flank[1], flank[2], flank[3], flank[4], {0.21F, 0.65F}, {0.15F, 0.54F}}, 13, random,
            0.06F);
    const std::vector<Vertex> rock = model.mesh.vertices;
    model.moveTo({});
    model.lathe(std::array{Ring{0.215F, 0.6F, lavaColour}, Ring{0, 0.615F, lavaColour}}, 9);
    model.smoke({0, 0.68F, 0}, 0.15F);
    // Each stream lies in a groove of the cone's own corners, which zigzags as its rings are staggered.
    for (int stream = 0; stream < 4; ++stream) {
        int column = 3 * stream + 13;
        const auto bankAt = [&](int ring, int side, float share) {
            const auto corner = [&](int offset) { return rock[ring * 13 + (column + offset) % 13]; };
            return glm::mix(corner(0).position, corner(side).position, share) + 0.012F * corner(0).normal;
        };
        std::array last{bankAt(5, 1, 0.4F), bankAt(5, -1, 0.4F)};
        const int end = stream % 2;
        for (int ring = 4; ring >= end; --ring) {
            column += ring % 2;
            const float share = ring == end ? 0.02F : random.within(0.06F, 0.1F) + 0.04F * static_cast<float>(ring);
            const std::array next{bankAt(ring, 1, share), bankAt(ring, -1, share)};
            model.face({last[0], last[1], next[1], next[0]}, lavaColour);
            last = next;
        }
    }
}

/// One unit high, with the cliff's lip at Z = 0.
void buildFall(MeshBuilder& model, Colour colour) {
    constexpr std::array<glm::vec2, 7> path{{{-0.16F, 0.965F},
                                             {-0.02F, 0.985F},
                                             {0.08F, 0.955F},
                                             {0.135F, 0.88F},
                                             {0.175F, 0.66F},
                                             {0.2F, 0.35F},
                                             {0.215F, -0.03F}}};
    const auto pointAt = [&](std::size_t step, int column) {
        const bool isSide = std::abs(column) == 2;
        const float x = static_cast<float>(column) * (isSide ? 0.058F : 0.07F) * (1 + 0.25F * (1 - path[step].y));
        const float setBack = isSide ? 0.17F * std::min(1.0F, 0.05F + 6 * std::max(0.0F, 0.955F - path[step].y))
                                     : 0.012F * static_cast<float>(std::abs(column));
        return glm::vec3(x, path[step].y - (isSide ? 0.02F : 0), path[step].x - setBack);
    };
    for (std::size_t step = 1; step < path.size(); ++step) {
        for (int column = -2; column < 2; ++column) {
            model.face({pointAt(step - 1, column), pointAt(step, column), pointAt(step, column + 1),
                        pointAt(step - 1, column + 1)},
                       colour);
        }
    }
    for (const float x : {-0.13F, -0.05F, 0.04F, 0.12F}) {
        if (colour == waterColour) {
            model.smoke({x, 0.01F, 0.28F - 0.4F * std::abs(x)}, 0.05F);
        }
    }
}

void buildGreatTree(MeshBuilder& model, const Value& wood, Random& random) {
    const Colour bark = colourFrom(wood["bark"]);
    model.lathe(std::array{Ring{0.2F, -0.14F, shaded(bark, 0.7F)}, Ring{0.085F, 0.1F, bark}, Ring{0.06F, 0.6F, bark}},
                7);
    model.roughen(&random, 0.08F);
    for (int bough = 0; bough < 7; ++bough) {
        const Colour leaves = shaded(colourFrom(wood["leaves"]), random.within(1, 1.25F));
        const float y = bough == 0 ? 0.72F : random.within(0.48F, 0.62F);
        model.moveTo(around(static_cast<float>(bough) / 6) * (bough == 0 ? 0 : 0.24F));
        model.lathe(std::array{Ring{0, y - 0.06F, shaded(leaves, 0.5F)}, Ring{0.2F, y, shaded(leaves, 0.72F)},
                               Ring{0.22F, y + 0.1F, shaded(leaves, 0.92F)}, Ring{0.14F, y + 0.21F, leaves},
                               Ring{0, y + 0.25F, shaded(leaves, 1.1F)}},
                    8);
    }
}

/// What is strewn over a terrain's vertices. The first variants are the fullest.
bool buildStrewn(std::string_view name, int variant, MeshBuilder& model, Random& random) {
    if (name == "cacti") {
        for (int left = 2 - variant / 2; left > 0; --left) {
            addCactus(model, somewhere(random, 0.12F), random);
        }
        addBoulder(model, somewhere(random), 0.035F, 0.05F, random);
    } else if (name == "haystacks") {
        const Colour hay = Colour::rgb(0xE2BC58);
        for (int left = std::max(1, 3 - variant); left > 0; --left) {
            model.moveTo(somewhere(random));
            model.lathe(std::array{Ring{0.042F, -0.06F, shaded(hay, 0.7F)}, Ring{0.04F, 0.04F, hay},
                                   Ring{0, 0.095F, shaded(hay, 1.08F)}},
                        7);
        }
    } else if (name == "reeds") {
        for (int left = 6 - variant; left > 0; --left) {
            addReeds(model, somewhere(random) * 1.2F, random);
        }
    } else if (name == "crags") {
        for (int left = std::max(1, 3 - variant); left > 0; --left) {
            const float radius = random.within(0.035F, 0.05F) * static_cast<float>(left);
            addBoulder(model, somewhere(random), radius, 2.1F * radius, random);
        }
    } else {
        return false;
    }
    return true;
}

} // namespace

bool buildWild(std::string_view name, int variant, const Value& wood, MeshBuilder& model, Random& random) {
    if (name == "buttress") {
        addRock(model, {}, {{0.27F, -0.25F}, {0.19F, 0.3F}, {0.17F, 0.7F}, {0.145F, 0.98F}}, 5, random, 0.2F);
        // Its top is flat, to be a ledge, and shares the last ring's corners.
        const std::vector<Vertex> rim(model.mesh.vertices.end() - 5, model.mesh.vertices.end());
        model.moveTo({});
        model.face({rim[0].position, rim[1].position, rim[2].position, rim[3].position, rim[4].position}, landColour);
    } else if (name == "waterfall" || name == "lavafall") {
        buildFall(model, name == "waterfall" ? waterColour : lavaColour);
    } else if (name == "peak") {
        buildPeak(model, random);
    } else if (name == "crater") {
        buildCrater(model, random);
    } else if (name == "great_tree") {
        buildGreatTree(model, wood, random);
    } else if (name == "oasis") {
        for (int palm = 0; palm < 5; ++palm) {
            const glm::vec3 foot = around(0.13F * static_cast<float>(palm) + random.within(0, 0.06F)) * 0.44F;
            addTree(model, foot, random.within(0.7F, 1), "palm", wood, random);
        }
    } else {
        return buildStrewn(name, variant, model, random);
    }
    return true;
}

} // namespace diorama::planet
