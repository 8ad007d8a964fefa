#include "engine/kinds/planet/editor/kit/HarbourPieces.h"

#include "engine/kinds/planet/assembly/Shape.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;

constexpr Colour sailcloth = Colour::rgb(0xFCFAF6);

/// Its bow is toward +Z.
Mesh boatMesh(Colour paint, bool hasSails) {
    MeshBuilder model;
    // Half the beam, the sheer and Z of each frame.
    constexpr std::array<glm::vec3, 5> frames{{{0.028F, 0.046F, -0.11F},
                                               {0.044F, 0.036F, -0.05F},
                                               {0.046F, 0.034F, 0.02F},
                                               {0.03F, 0.042F, 0.085F},
                                               {0.001F, 0.056F, 0.14F}}};
    const glm::vec3 port(-1, 1, 1);
    const auto keel = [](glm::vec3 frame) { return glm::vec3(0.55F * frame.x, -0.02F, 0.85F * frame.z); };
    const auto deck = [](glm::vec3 frame) { return frame - glm::vec3(0, 0.008F, 0); };
    model.face({frames[0], keel(frames[0]), keel(frames[0]) * port, frames[0] * port}, paint);
    for (std::size_t index = 1; index < frames.size(); ++index) {
        const glm::vec3 aft = frames[index - 1];
        const glm::vec3 fore = frames[index];
        model.sheet({aft, fore, keel(fore), keel(aft)}, paint);
        model.sheet({fore * port, aft * port, keel(aft) * port, keel(fore) * port}, paint);
        model.face({deck(fore), deck(aft), deck(aft) * port, deck(fore) * port}, Colour::rgb(0xC9A26E));
    }
    model.beam({0, 0.02F, 0.025F}, {0, 0.27F, 0.025F}, 0.0035F, Mason::timber);
    if (hasSails) {
        const glm::vec3 belly(0.035F, 0.12F, -0.03F);
        model.sheet({{0, 0.265F, 0.02F}, {0, 0.065F, 0.02F}, belly}, sailcloth);
        model.sheet({{0, 0.065F, 0.02F}, {0.03F, 0.07F, -0.115F}, belly}, sailcloth);
        model.sheet({{0.03F, 0.07F, -0.115F}, {0, 0.265F, 0.02F}, belly}, sailcloth);
        model.sheet({{0, 0.24F, 0.03F}, {0, 0.06F, 0.14F}, {0.028F, 0.065F, 0.035F}}, sailcloth);
    } else {
        model.beam({0, 0.075F, 0.025F}, {0, 0.08F, -0.1F}, 0.007F, sailcloth);
    }
    model.sheet({{0, 0.27F, 0.025F}, {0, 0.292F, 0.025F}, {0.005F, 0.281F, -0.02F}}, Colour::rgb(0xE0403A));
    return model.mesh;
}

void moor(MeshBuilder& model, const Mesh& boat, glm::vec3 at, float radians, float size) {
    model.mesh.append(boat,
                      glm::scale(glm::rotate(glm::translate(glm::mat4(1), at), radians, {0, 1, 0}), glm::vec3(size)));
}

/// The town is at Z = 1.
void buildHarbour(MeshBuilder& model) {
    constexpr float deck = 0.085F;
    const Colour planks = Colour::rgb(0xB8956A);
    for (int plank = 0; plank < 9; ++plank) {
        model.moveTo({0, 0, 0.54F - 0.06F * static_cast<float>(plank)});
        model.box({plank == 8 ? 0.15F : 0.042F, plank == 8 ? 0.04F : 0.028F}, deck - 0.014F, deck,
                  shaded(planks, plank % 2 == 0 ? 1 : 0.9F));
    }
    model.moveTo({});
    for (const float side : {1.0F, -1.0F}) {
        for (const glm::vec2 post :
             {glm::vec2(0.046F, 0.36F), glm::vec2(0.046F, 0.2F), glm::vec2(0.14F, 0.1F), glm::vec2(0.14F, 0.02F)}) {
            model.moveTo({post.x * side, 0, post.y});
            model.box(glm::vec2(0.008F), -0.04F, deck + 0.022F, Colour::rgb(0x5E4634));
        }
    }
    model.moveTo({0.1F, 0, 0.06F});
    model.beam({0, deck, 0}, {0, 0.2F, 0}, 0.004F, Colour::rgb(0x3A3430));
    model.box(glm::vec2(0.011F), 0.2F, 0.226F, windowColour);
    moor(model, boatMesh(Colour::rgb(0x2F6EA8), false), {0.125F, 0, 0.25F}, 3.2F, 0.9F);
    moor(model, boatMesh(Colour::rgb(0xB83A34), false), {-0.12F, 0, 0.26F}, 0.08F, 0.8F);
    moor(model, boatMesh(Colour::rgb(0x6E4A32), true), {-0.05F, 0, -0.07F}, 1.5F, 1.25F);
}

void buildLighthouse(Mason& town) {
    const Colour white = Colour::rgb(0xFAF8F4);
    const Colour red = Colour::rgb(0xD03A34);
    const Colour iron = Colour::rgb(0x3A3E48);
    MeshBuilder& model = town.model;
    model.lathe(std::array{Ring{0.2F, -0.25F, shaded(town.stone, 0.7F)}, Ring{0.14F, 0.05F, town.stone},
                           Ring{0, 0.052F, town.stone}},
                10);
    // The bands overlap a little, since an OBJ file gives points that share a place one colour.
    for (int band = 0; band < 5; ++band) {
        const auto ring = [&](int step) {
            return Ring{0.1F - 0.008F * static_cast<float>(step),
                        0.05F + 0.115F * static_cast<float>(step) - (step == band ? 0.002F : 0),
                        band % 2 == 0 ? white : red};
        };
        model.lathe(std::array{ring(band), ring(band + 1)}, 12);
    }
    model.lathe(std::array{Ring{0.06F, 0.605F, iron}, Ring{0.092F, 0.63F, iron}, Ring{0.092F, 0.648F, iron},
                           Ring{0, 0.649F, iron}},
                12);
    model.lathe(std::array{Ring{0.05F, 0.645F, windowColour}, Ring{0.05F, 0.725F, windowColour}}, 8);
    model.lathe(std::array{Ring{0.072F, 0.722F, red}, Ring{0.02F, 0.78F, red}, Ring{0, 0.83F, red}}, 8);
    town.windows(0, 0.32F, 0.08F);
    town.house({0, 0, 0.17F}, {1, 0, 0}, {0.075F, 0.05F}, 0.11F);
}

} // namespace

bool buildMaritime(std::string_view name, int variant, Mason& town) {
    if (name == "boat") {
        moor(town.model, boatMesh(Colour::rgb(variant % 2 == 0 ? 0x7A5238 : 0x2F6EA8), true), {}, 0, 1.25F);
    } else if (name == "harbour") {
        buildHarbour(town.model);
    } else if (name == "wreck") {
        const glm::mat4 heeled =
            glm::rotate(glm::translate(glm::mat4(1), {0, -0.01F, 0}), 0.6F, glm::normalize(glm::vec3(-0.5F, 0, 1)));
        town.model.mesh.append(boatMesh(Colour::rgb(0x4E3E34), false), glm::scale(heeled, glm::vec3(1.8F)));
    } else if (name == "lighthouse") {
        buildLighthouse(town);
    } else {
        return false;
    }
    return true;
}

} // namespace diorama::planet
