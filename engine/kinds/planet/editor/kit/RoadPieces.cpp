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

void buildRamp(Mason& town) {
    buildSpan(town, std::array{glm::vec2(-0.5F, -0.05F), glm::vec2(0.5F, -0.05F)}, [](float /*z*/) { return 0.004F; });
    // A spur of the cliff's own rock carries it.
    for (const float side : {1.0F, -1.0F}) {
        town.model.face({{0.12F * side, pierFoot, 0.5F * side},
                         {0.12F * side, pierFoot, -0.5F * side},
                         {0.062F * side, -0.03F, -0.5F * side},
                         {0.062F * side, -0.03F, 0.5F * side}},
                        landColour);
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
