#include "engine/kinds/planet/editor/kit/RoadPieces.h"

#include "engine/kinds/planet/assembly/Prism.h"
#include "engine/kinds/planet/assembly/Shape.h"

#include <glm/gtc/constants.hpp>

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;

constexpr float pierFoot = prism::footing - 0.1F;
constexpr Colour roadway = Colour::rgb(0xD2B283);

/// A deck between parapets, along Z. `underside` has Z and Y.
void buildSpan(Mason& town, std::span<const glm::vec2> underside, const std::function<float(float)>& deck) {
    constexpr float halfWidth = 0.064F;
    constexpr float parapet = 0.026F;
    constexpr float inner = halfWidth - 0.014F;
    for (std::size_t index = 1; index < underside.size(); ++index) {
        const glm::vec2 near = underside[index - 1];
        const glm::vec2 far = underside[index];
        // Lines along the bridge, each given by X and by Y at either end.
        const auto top = [&](float x, float above) { return glm::vec3(x, deck(near.x) + above, deck(far.x) + above); };
        const auto bottom = [&](float x) { return glm::vec3(x, near.y, far.y); };
        const std::array section{
            bottom(-halfWidth), top(-halfWidth, parapet), top(-inner, parapet),    top(-inner, 0),
            top(inner, 0),      top(inner, parapet),      top(halfWidth, parapet), bottom(halfWidth)};
        for (std::size_t line = 0; line < section.size(); ++line) {
            // The roadway shares no point with the parapets, and so keeps its own colour in an OBJ file.
            const glm::vec3 lift = line == 3 ? glm::vec3(0, 0.002F, 0.002F) : glm::vec3(0);
            const glm::vec3 from = section[line] + lift;
            const glm::vec3 to = section[(line + 1) % section.size()] + lift;
            town.model.face(
                {{from.x, from.y, near.x}, {from.x, from.z, far.x}, {to.x, to.z, far.x}, {to.x, to.y, near.x}},
                line == 3 ? roadway : town.colour("bridge"));
        }
    }
}

/// The middle line of the hairpins, from the top down.
std::vector<glm::vec3> hairpinLine() {
    constexpr float radius = 0.094F;
    constexpr int bendParts = 5;
    std::vector<glm::vec3> line{{0, 0, -0.2F}, {0, 0, -0.1F}, {0, 0, 0.026F}, {0.022F, 0, 0.078F}, {0.074F, 0, 0.1F}};
    float z = 0.1F;
    for (const float end : {0.25F, -0.34F, 0.36F}) {
        const float out = std::copysign(1.0F, end);
        // A leg bows out a little, as it would around a shoulder of rock.
        for (const float share : z == 0.1F ? std::vector<float>() : std::vector{0.5F}) {
            line.push_back({glm::mix(line.back().x, end, share), 0, z + 0.022F});
        }
        for (int part = 0; part <= bendParts; ++part) {
            const glm::vec3 heading = around(0.5F * static_cast<float>(part) / bendParts);
            line.push_back({end + out * 1.15F * radius * heading.z, 0, z + radius * (1 - heading.x)});
        }
        z += 2 * radius;
    }
    line.insert(line.end(), {{0.2F, 0, z + 0.01F}, {0.02F, 0, z}});
    // It leaves the top level, and is gentler in the bends.
    for (std::size_t at = 4; at < line.size(); ++at) {
        const float length = glm::length((line[at] - line[at - 1]) * glm::vec3(1, 0, 1));
        line[at].y = line[at - 1].y + length * (length < 0.08F ? 0.35F : 1);
    }
    const float whole = line.back().y;
    for (glm::vec3& point : line) {
        point.y = 1.006F - 1.03F * point.y / whole;
    }
    return line;
}

} // namespace

void buildTownBridge(Mason& town) {
    constexpr float start = -0.22F;
    // A small arch, a pier, and half of the great arch.
    const std::vector<glm::vec2> underside{
        {start, pierFoot}, {-0.14F, pierFoot}, {-0.139F, -0.1F},        {-0.115F, -0.05F}, {-0.07F, -0.03F},
        {-0.025F, -0.05F}, {-0.001F, -0.1F},   {0, pierFoot},           {0.07F, pierFoot}, {0.071F, -0.13F},
        {0.11F, -0.025F},  {0.19F, 0.04F},     {prism::inradius, 0.06F}};
    buildSpan(town, underside, [](float z) {
        return 0.005F + 0.1F * std::sin(glm::half_pi<float>() * (z - start) / (prism::inradius - start));
    });
}

void buildRoadBridge(Mason& town) {
    std::vector<glm::vec2> underside{{-0.5F, pierFoot}, {-0.335F, pierFoot}};
    for (int step = 0; step <= 6; ++step) {
        const float angle = glm::pi<float>() * static_cast<float>(step) / 6;
        underside.emplace_back(-0.33F * std::cos(angle), -0.085F + 0.135F * std::sin(angle));
    }
    underside.insert(underside.end(), {{0.335F, pierFoot}, {0.5F, pierFoot}});
    buildSpan(town, underside, [](float z) { return 0.004F + 0.075F * std::cos(glm::pi<float>() * z); });
}

void buildClimb(Mason& town) {
    using Knot = MeshBuilder::Knot;
    const std::vector<glm::vec3> line = hairpinLine();
    const int count = static_cast<int>(line.size());
    const auto rightAt = [&](int at) {
        const glm::vec3 ahead = glm::normalize(line[std::min(at + 1, count - 1)] - line[at] + 1e-6F) +
                                glm::normalize(line[at] - line[std::max(at - 1, 0)] + 1e-6F);
        const glm::vec3 level = at == 0 ? glm::vec3(0, 0, 1) : at == count - 1 ? line[at] - line[at - 1] : ahead;
        return glm::normalize(glm::vec3(-level.z, 0, level.x));
    };
    town.model.loft(count, 2, false, [&](int at, int side) {
        return Knot{line[at] + rightAt(at) * (side == 0 ? -0.064F : 0.064F), roadway};
    });
    const Colour stone = town.colour("bridge");
    for (const float side : {1.0F, -1.0F}) {
        // Both walls are lofted from the left to the right as one sees them from outside.
        const auto along = [&](int column) { return side > 0 ? column : count - 1 - column; };
        town.model.loft(4, count, false, [&](int row, int column) {
            constexpr std::array<glm::vec2, 4> section{
                {{0.078F, -0.085F}, {0.078F, 0.02F}, {0.064F, 0.022F}, {0.062F, -0.002F}}};
            const int at = along(column);
            const float y = at == 0 || at == count - 1 ? section[row].y - 0.03F : section[row].y;
            return Knot{line[at] + rightAt(at) * (side * section[row].x) + glm::vec3(0, y, 0),
                        shaded(stone, row == 0 ? 0.82F : 1)};
        });
        // A spur of the cliff's own rock carries it, and spreads out under the bends.
        town.model.loft(3, count, false, [&](int row, int column) {
            const int at = along(column);
            const glm::vec3 out = rightAt(at) * side;
            const float spread = out.x * line[at].x > 0 ? out.x * out.x * (0.04F + 0.12F * line[at].y) : 0;
            const float bulge = row == 2 ? 0 : (row == 0 ? 1.3F : 0.6F) * spread + town.random.within(0.004F, 0.026F);
            const float y =
                row == 0 ? pierFoot : (line[at].y - 0.08F) * (row == 1 ? town.random.within(0.45F, 0.7F) : 1);
            const glm::vec3 place = line[at] + out * (0.076F + bulge);
            return Knot{{place.x, row == 1 ? std::min(y, line[at].y - 0.1F) : y, place.z}, landColour};
        });
    }
    // Scrub clings to the rock, between the legs and under the bends. W is its size.
    for (const glm::vec4 bush : {glm::vec4(-0.16F, 0.72F, 0.13F, 1), glm::vec4(-0.04F, 0.78F, 0.17F, 0.7F),
                                 glm::vec4(0.27F, 0.3F, 0.39F, 1), glm::vec4(0.43F, 0.33F, 0.33F, 0.8F),
                                 glm::vec4(-0.2F, 0.02F, 0.6F, 1), glm::vec4(-0.38F, 0.02F, 0.59F, 1.3F)}) {
        const Colour leaves = shaded(Colour::rgb(0x4F9A3E), town.random.within(0.85F, 1.1F));
        town.model.moveTo(bush);
        town.model.lathe(std::array{Ring{0.04F * bush.w, -0.1F, shaded(leaves, 0.5F)},
                                    Ring{0.06F * bush.w, 0.02F, shaded(leaves, 0.85F)},
                                    Ring{0, 0.085F * bush.w, leaves}},
                         5);
    }
}

void buildTurn(Mason& town) {
    const Colour stone = town.colour("bridge");
    town.model.lathe(std::array{Ring{0.19F, pierFoot, landColour}, Ring{0.098F, -0.09F, landColour}}, 7);
    town.model.lathe(std::array{Ring{0.092F, -0.16F, shaded(stone, 0.75F)}, Ring{0.088F, -0.02F, stone},
                                Ring{0.098F, -0.012F, stone}, Ring{0.098F, 0.026F, stone}},
                     10);
    town.model.lathe(std::array{Ring{0.098F, 0.026F, stone}, Ring{0.082F, 0.027F, stone}}, 10);
    town.model.lathe(std::array{Ring{0.085F, 0.028F, roadway}, Ring{0, 0.029F, roadway}}, 10);
}

void buildGatehouse(Mason& town) {
    const float height = town.wallHeight + 0.085F;
    town.hall({}, {1, 0, 0}, {0.085F, 0.052F}, height, town.stone, town.colour("roofs"));
    town.windows(0, height - 0.055F, 0.052F);
    for (const float side : {1.0F, -1.0F}) {
        town.door(0, 0.052F * side, 0.042F, 0.115F, shaded(town.colour("gate"), 0.6F));
    }
    for (const float side : {1.0F, -1.0F}) {
        town.tower({0.1F * side, 0, 0}, 0.04F, height + 0.03F);
    }
}

} // namespace diorama::planet
