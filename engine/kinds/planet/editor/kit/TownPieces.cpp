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
        town.cottage(prism::pointAt({0.385F, 0.385F, 0.23F}), prism::pointAt({0.5F, 0.5F, 0}) - prism::corners[2]);
    }
}

void buildStall(Mason& town, glm::vec3 at, Colour awning) {
    town.model.moveTo(at, at);
    town.model.box({0.016F, 0.026F}, -0.06F, 0.022F, Mason::timber);
    town.model.sheet(
        {{-0.028F, 0.048F, -0.032F}, {-0.028F, 0.048F, 0.032F}, {0.022F, 0.066F, 0.032F}, {0.022F, 0.066F, -0.032F}},
        awning);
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
    for (int corner = 0; corner < 3 && corners[corner] == Corner::Level; ++corner) {
        if (corners[2] == Corner::None) {
            enclose(corners, corner, town);
        } else {
            // Back to back around the prism's middle, which leaves a street along each edge.
            town.cottage(prism::corners[corner] * 0.26F, prism::corners[corner]);
        }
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
            town.house(prism::pointAt({0.36F + x, 0.36F - x, 0.28F}), prism::corners[2], {0.09F, 0.062F}, eaves);
            town.door(0, -0.09F, 0.02F, 0.075F, town.colour("gate"));
        }
        return;
    }
    const glm::vec3 bend = prism::corners[0] + glm::vec3(0, 0, reach);
    pave(town, {prism::corners[0], toward(0, 1, reach), bend, toward(0, 2, reach)});
    furnish(town, toward(0, 1, reach), bend);
    furnish(town, bend, toward(0, 2, reach));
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
        town.cottage(out * town.random.within(0.225F, 0.245F), house % 3 == 0 ? out : -out);
    }
}

} // namespace diorama::planet
