#include "engine/kinds/planet/editor/kit/TownPieces.h"

#include "engine/kinds/planet/assembly/Prism.h"
#include "engine/kinds/planet/assembly/Shape.h"

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;

/// From a city's vertex to its towers, along the edges.
constexpr float wallReach = 0.39F;

glm::vec3 toward(int from, int to, float share) {
    return glm::mix(prism::corners[from], prism::corners[to], share);
}

void buildGate(Mason& town, glm::vec3 at, glm::vec3 heading) {
    constexpr float depth = 0.032F;
    town.model.moveTo(at, heading);
    town.model.box({0.062F, depth}, Mason::foundation, town.wallHeight + 0.045F, town.stone);
    for (const float side : {depth, -depth}) {
        town.door(0, side, 0.033F, 0.105F, town.colour("gate"));
    }
}

/// Two houses that front the street along one edge of the prism.
void buildTerrace(Mason& town, int from, int to) {
    const glm::vec3 middle = toward(from, to, 0.5F);
    const glm::vec3 front = glm::normalize(middle);
    const glm::vec3 along(front.z, 0, -front.x);
    const float party = town.random.within(-0.03F, 0.03F);
    const bool isLeftTaller = town.random.below(2) == 0;
    for (const float side : {1.0F, -1.0F}) {
        const float end = 0.17F * side;
        const float eaves =
            (side > 0) == isLeftTaller ? town.random.within(0.09F, 0.11F) : town.random.within(0.14F, 0.165F);
        town.house(middle - 0.13F * front + along * ((party + end) / 2), along,
                   {std::abs(end - party) / 2 - 0.002F, 0.048F}, eaves, false);
    }
}

void buildGardenTree(Mason& town, glm::vec3 at) {
    const Colour leaves = Colour::rgb(0x5FA444);
    town.model.moveTo(at);
    town.model.lathe(std::array{Ring{0.012F, -0.08F, Mason::timber}, Ring{0, 0.14F, Mason::timber}}, 3);
    town.model.lathe(std::array{Ring{0, 0.05F, shaded(leaves, 0.6F)}, Ring{0.066F, 0.1F, shaded(leaves, 0.85F)},
                                Ring{0.05F, 0.165F, leaves}, Ring{0, 0.195F, shaded(leaves, 1.15F)}},
                     6);
}

/// The wall around one level corner's share of the prism.
void enclose(const Corners& corners, int corner, Mason& town) {
    const auto tower = [&](glm::vec3 at) { town.tower(at, 0.04F, town.wallHeight + 0.07F); };
    const int next = (corner + 1) % 3;
    const int last = (corner + 2) % 3;
    if (corners[next] == Corner::None && corners[last] == Corner::None) {
        const glm::vec3 from = toward(corner, next, wallReach);
        const glm::vec3 to = toward(corner, last, wallReach);
        tower(from);
        tower(to);
        town.wall(from, to, town.wallHeight);
        buildGate(town, (from + to) / 2.0F, to - from);
        return;
    }
    // `None` sorts last, so it is corner C, and the city goes on at the corner that is left.
    const int joined = 1 - corner;
    const glm::vec3 start = toward(corner, 2, wallReach);
    const glm::vec3 end = toward(joined, 2, wallReach);
    tower(start);
    if (corners[joined] != Corner::Level) {
        // The other city's wall comes up or down the slope, to meet this one at a tower.
        town.wall(start, (start + end) / 2.0F, town.wallHeight);
        town.tower((start + end) / 2.0F, corners[joined] == Corner::Down ? 0.048F : 0.042F, town.wallHeight + 0.09F);
    } else if (corner == 0) {
        town.wall(start, end, town.wallHeight);
        buildTerrace(town, 0, 1);
    }
}

void buildStall(Mason& town, glm::vec3 at, Colour awning) {
    town.model.moveTo(at, at);
    town.model.box({0.016F, 0.026F}, -0.06F, 0.022F, Mason::timber);
    town.model.sheet(
        {{-0.028F, 0.048F, -0.032F}, {-0.028F, 0.048F, 0.032F}, {0.022F, 0.066F, 0.032F}, {0.022F, 0.066F, -0.032F}},
        awning);
}

/// Striped, on the wall at this X of the model's frame.
void buildAwning(Mason& town, float x, Colour cloth) {
    for (int stripe = 0; stripe < 5; ++stripe) {
        const float from = 0.022F * static_cast<float>(stripe) - 0.055F;
        const float to = from + 0.022F;
        town.model.face({{x, 0.105F, from}, {x, 0.105F, to}, {x + 0.06F, 0.075F, to}, {x + 0.06F, 0.075F, from}},
                        stripe % 2 == 0 ? cloth : Colour::rgb(0xFCFAF6));
    }
}

void buildFountain(Mason& town) {
    town.model.moveTo({});
    town.model.lathe(
        std::array{Ring{0.05F, -0.06F, town.stone}, Ring{0.05F, 0.022F, town.stone}, Ring{0.04F, 0.022F, town.stone}},
        8);
    town.model.lathe(
        std::array{Ring{0.041F, 0.018F, waterColour}, Ring{0.008F, 0.02F, waterColour}, Ring{0, 0.085F, waterColour}},
        8);
}

/// Paves an outline, which runs anticlockwise, and walls it down into the water.
void pave(Mason& town, const std::vector<glm::vec3>& outline) {
    const glm::vec3 top(0, 0.008F, 0);
    town.model.moveTo({});
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const glm::vec3 from = outline[index];
        const glm::vec3 to = outline[(index + 1) % outline.size()];
        const glm::vec3 foot(0, -0.3F, 0);
        town.model.face({from + foot, to + foot, to + top, from + top}, shaded(town.stone, 0.86F));
        if (index > 0 && index + 1 < outline.size()) {
            town.model.face({outline.front() + top, from + top, to + top}, shaded(town.colour("bridge"), 0.88F));
        }
    }
}

/// The kerb, bollards and cargo along a quay's edge.
void furnish(Mason& town, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 inward = glm::normalize(glm::cross(glm::vec3(0, 1, 0), to - from));
    town.model.moveTo((from + to) / 2.0F + 0.008F * inward, to - from);
    town.model.box({glm::distance(from, to) / 2, 0.014F}, -0.012F, 0.016F, town.stone);
    for (const float share : {0.22F, 0.78F}) {
        town.model.moveTo(glm::mix(from, to, share) + 0.012F * inward);
        town.model.box(glm::vec2(0.008F), -0.2F, 0.045F, Colour::rgb(0x4A3A30));
    }
    if (town.random.below(2) == 0) {
        return;
    }
    const glm::vec3 pile = glm::mix(from, to, town.random.within(0.35F, 0.65F)) + 0.075F * inward;
    town.model.moveTo(pile, around(town.random.unit()));
    town.model.box(glm::vec2(0.02F), 0, 0.048F, Colour::rgb(0xB08C5E));
    town.model.moveTo(pile + 0.05F * glm::normalize(to - from));
    town.model.lathe(
        std::array{Ring{0.014F, 0, Mason::timber}, Ring{0.016F, 0.038F, Mason::timber}, Ring{0, 0.039F, Mason::timber}},
        5);
}

} // namespace

void buildCity(const Corners& corners, Mason& town) {
    if (corners[2] == Corner::None) {
        for (int corner = 0; corner < 2 && corners[corner] == Corner::Level; ++corner) {
            enclose(corners, corner, town);
        }
    } else if (corners[1] != Corner::Level) {
        town.cottage(prism::corners[0] * 0.26F, prism::corners[0]);
    } else if (corners[2] != Corner::Level) {
        buildTerrace(town, 0, 1);
    } else {
        for (int corner = 0; corner < 3; ++corner) {
            buildTerrace(town, corner, (corner + 1) % 3);
        }
        buildGardenTree(town, {});
    }
}

void buildQuay(const Corners& corners, Mason& town) {
    constexpr float reach = 0.57F;
    if (corners[2] != Corner::None) {
        return;
    }
    if (corners[1] == Corner::Level) {
        pave(town, {prism::corners[0], prism::corners[1], toward(1, 2, reach), toward(0, 2, reach)});
        furnish(town, toward(1, 2, reach), toward(0, 2, reach));
        // Merchants' houses, in a row along the water.
        for (const float x : {-0.14F, 0.0F, 0.14F}) {
            const float eaves = town.random.within(0.14F, 0.24F);
            const glm::vec3 at = prism::pointAt({0.385F + x, 0.385F - x, 0.23F});
            town.house(at, prism::corners[2], {0.115F, 0.064F}, eaves);
            town.door(0, 0.115F, 0.02F, 0.075F, town.colour("gate"));
            town.door(0, -0.115F, 0.02F, 0.075F, town.colour("gate"));
            if (x != 0) {
                town.model.moveTo(at, prism::corners[2]);
                buildAwning(town, 0.115F, Colour::rgb(x < 0 ? 0xC8403A : 0x3F78B5));
            }
        }
        return;
    }
    const glm::vec3 bend = prism::corners[0] + glm::vec3(0, 0, reach);
    pave(town, {prism::corners[0], toward(0, 1, reach), bend, toward(0, 2, reach)});
    furnish(town, toward(0, 1, reach), bend);
    furnish(town, bend, toward(0, 2, reach));
    // A lamp at the corner.
    town.model.moveTo(bend - glm::vec3(0, 0, 0.04F));
    town.model.beam({}, {0, 0.12F, 0}, 0.004F, Colour::rgb(0x3A3430));
    town.model.sides(glm::vec2(0.009F), 0.12F, 0.142F, windowColour);
    town.model.lathe(std::array{Ring{0.018F, 0.142F, Mason::timber}, Ring{0, 0.158F, Mason::timber}}, 4);
    buildStall(town, prism::corners[0] + glm::vec3(0.03F, 0, 0.41F), Colour::rgb(0xE8B030));
}

void buildBlock(int variant, Mason& town) {
    const bool isSquare = variant % 2 == 1;
    if (variant % 6 == 0) {
        town.hall({0.03F, 0, 0}, {1, 0, 0}, {0.085F, 0.05F}, 0.2F, town.stone, town.colour("roofs"));
        town.windows(0.03F, 0.09F, 0.05F, 0.012F, 0.075F);
        town.spire({-0.07F, 0, 0}, 0.038F, 0.38F, town.colour("dome"), 0.18F);
    } else if (variant % 6 == 2) {
        town.spire({}, 0.052F, 0.36F, town.colour("roofs"), 0.11F);
    } else if (variant % 6 == 4) {
        town.dome({}, 0.08F, 0.22F);
    } else {
        buildFountain(town);
        buildStall(town, 0.105F * around(0.2F), Colour::rgb(0xC8403A));
        buildStall(town, 0.105F * around(0.6F), Colour::rgb(0x3F78B5));
    }
    // Between the edges, so that streets run out along those. A square lies open on one side.
    for (int house = isSquare ? 1 : 0; house < 6; ++house) {
        const glm::vec3 out = around(static_cast<float>(house) / 6);
        town.house(out * 0.24F, out, {0.06F, 0.044F}, town.random.within(0.1F, 0.18F));
    }
}

} // namespace diorama::planet
