#include "engine/kinds/planet/editor/kit/WildPieces.h"

#include "engine/kinds/planet/assembly/Prism.h"
#include "engine/kinds/planet/assembly/Shape.h"
#include "engine/kinds/planet/editor/kit/TreePieces.h"

#include <glm/gtc/constants.hpp>

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;
using Knot = MeshBuilder::Knot;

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

/// A hollow cone of ridges and gullies, which reaches down to the ground around it.
void buildCrater(MeshBuilder& model, Random& random) {
    constexpr int columns = 36;
    constexpr int rim = 6;
    // A radius and a height, up the flank and down into the bowl.
    constexpr std::array<glm::vec2, 9> profile{{{1.12F, prism::footing - 0.1F},
                                                {0.86F, -0.16F},
                                                {0.68F, 0.04F},
                                                {0.54F, 0.25F},
                                                {0.43F, 0.46F},
                                                {0.345F, 0.66F},
                                                {0.29F, 0.82F},
                                                {0.245F, 0.79F},
                                                {0.18F, 0.66F}}};
    // The column that a stream runs down, and the row in which it ends. Each points at a neighbour, as a river does.
    constexpr std::array<glm::ivec2, 4> streams{{{3, 0}, {15, 3}, {21, 1}, {33, 2}}};
    std::array<float, columns> ridges{};
    for (std::size_t column = 0; column < columns; ++column) {
        ridges[column] = column % 2 == 1 ? random.within(0.3F, 1) : random.within(-1, -0.1F);
    }
    model.loft(profile.size(), columns, true, [&](int row, int column) {
        const auto up = static_cast<float>(row);
        float heat = row > rim ? 0.2F * (up - rim) + 0.06F : 0;
        float ridge = ridges[column];
        for (const glm::ivec2 stream : streams) {
            const int off = std::abs(column - stream.x);
            if (off <= 2 && row >= stream.y - 1) {
                const std::array across{1.0F, 0.24F + 0.035F * up, 0.1F};
                heat = std::max(heat, across[off] * (row < stream.y ? 0.4F : 1));
                ridge = off == 0 ? -1.1F : off == 1 ? 0.1F : ridge;
            }
        }
        const float turns = static_cast<float>(column) / columns;
        const float wander =
            0.008F * std::clamp(up - 1, 0.0F, 2.0F) * std::sin(1.5F * up + 2 * glm::two_pi<float>() * turns);
        const float bulge = 1 + (row < rim ? 0.075F : 0.04F) * ridge + 0.06F * around(3 * turns).x * (1 - up / 9);
        const float jag =
            row == rim || row == rim + 1 ? 0.022F * ridge + 0.03F * around(2 * turns).z - (heat > 0.9F ? 0.05F : 0) : 0;
        const auto shade = static_cast<std::uint8_t>(215 + 35 * ridge);
        return Knot{around(wander - turns) * (profile[row].x * bulge) + glm::vec3(0, profile[row].y + jag, 0),
                    {static_cast<std::uint8_t>(250 * heat), 0, shade}};
    });
    model.lathe(std::array{Ring{0.25F, 0.71F, lavaColour}, Ring{0, 0.725F, lavaColour}}, 9);
    model.smoke({0, 0.88F, 0}, 0.15F);
}

/// One unit high, with the cliff's lip at Z = 0.
void buildFall(MeshBuilder& model, Colour colour, Random& random) {
    // Z and Y, from the pool up.
    constexpr std::array<glm::vec2, 8> path{{{0.2F, -0.03F},
                                             {0.185F, 0.3F},
                                             {0.16F, 0.6F},
                                             {0.125F, 0.83F},
                                             {0.085F, 0.94F},
                                             {0.03F, 0.985F},
                                             {-0.05F, 1},
                                             {-0.17F, 0.975F}}};
    // X, and how far it lies behind the sheet's middle. Its edges curl back to the rock.
    constexpr std::array<glm::vec2, 7> section{
        {{-1, 0.2F}, {-0.95F, 0.03F}, {-0.5F, 0}, {0, 0.012F}, {0.45F, -0.004F}, {0.95F, 0.03F}, {1, 0.2F}}};
    model.loft(path.size(), section.size(), false, [&](int row, int column) {
        const float fallen = 1 - path[row].y;
        const float steep = std::min(1.0F, 8 * fallen);
        const glm::vec2 across = section[column];
        const float width = 0.125F + 0.06F * fallen + random.within(-0.012F, 0.012F) * steep;
        return Knot{{across.x * width * (across.y > 0.1F ? 1.1F : 1), path[row].y - 0.2F * across.y * (1 - steep),
                     path[row].x - across.y * steep},
                    colour};
    });
    // It has worn its way between two shoulders of rock, and strewn the pool with what it broke off.
    for (const float side : {1.0F, -1.0F}) {
        addRock(model, {0.225F * side, 0, -0.01F},
                {{0.19F, -0.2F}, {0.13F, 0.35F}, {0.115F, 0.8F}, {0.1F, 1.02F}, {0, 1.07F + 0.02F * side}}, 5, random);
        addBoulder(model, {0.27F * side, 0, 0.25F + 0.05F * side}, 0.07F, 0.1F, random);
    }
    addBoulder(model, {-0.13F, 0, 0.41F}, 0.04F, 0.05F, random);
    model.moveTo({});
    for (const float x : {-0.16F, -0.08F, 0.0F, 0.08F, 0.16F}) {
        if (colour == waterColour) {
            model.smoke({x, 0.01F, 0.25F - 0.3F * std::abs(x)}, 0.055F);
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
        // It is rounded at the top, where the land's own cover then grows.
        addRock(model, {}, {{0.36F, -0.25F}, {0.26F, 0.1F}, {0.2F, 0.55F}, {0.185F, 0.9F}, {0.12F, 0.99F}, {0, 1}}, 6,
                random, 0.18F);
    } else if (name == "waterfall" || name == "lavafall") {
        buildFall(model, name == "waterfall" ? waterColour : lavaColour, random);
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
