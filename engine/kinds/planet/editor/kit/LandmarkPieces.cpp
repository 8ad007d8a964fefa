#include "engine/kinds/planet/editor/kit/LandmarkPieces.h"

#include "engine/kinds/planet/assembly/Shape.h"

namespace diorama::planet {
namespace {

using Ring = MeshBuilder::Ring;

constexpr Colour gilding = Colour::rgb(0xF2C744);
constexpr Colour shadow = Colour::rgb(0x2A2422);
constexpr glm::vec3 sailsHub(0, 0.36F, 0.125F);
constexpr glm::vec3 wheelHub(0.115F, 0.075F, 0);

void flag(MeshBuilder& model, glm::vec3 foot) {
    model.moveTo(foot);
    model.beam({}, {0, 0.11F, 0}, 0.003F, shadow);
    model.sheet({{0, 0.065F, 0}, {0.085F, 0.085F, 0.015F}, {0, 0.11F, 0}}, Colour::rgb(0xE0403A));
}

void cathedral(Mason& town) {
    const Colour slate = Colour::rgb(0x56708A);
    town.hall({0, 0, -0.03F}, {0, 0, 1}, {0.25F, 0.08F}, 0.31F, town.stone, slate);
    for (const float x : {-0.2F, 0.03F, 0.1F, 0.17F}) {
        town.windows(x, 0.17F, 0.08F, 0.015F, 0.1F);
    }
    town.hall({0, 0, -0.11F}, {1, 0, 0}, {0.2F, 0.065F}, 0.29F, town.stone, slate);
    town.hall({0, 0, 0.06F}, {0, 0, 1}, {0.12F, 0.13F}, 0.06F, town.stone, slate);
    town.dome({0, 0, -0.11F}, 0.085F, 0.47F);
    for (const float side : {1.0F, -1.0F}) {
        town.spire({0.095F * side, 0, 0.205F}, 0.048F, 0.56F, slate, 0.3F);
    }
    town.model.moveTo({});
    town.door(0, 0.22F, 0.032F, 0.13F, town.colour("gate"));
    town.windows(0, 0.19F, 0.22F, 0.028F, 0.085F);
    town.model.moveTo({0, 0, -0.11F}, {0, 0, 1});
    town.windows(0, 0.13F, 0.2F, 0.024F, 0.14F);
}

void castle(Mason& town) {
    town.model.box({0.13F, 0.12F}, -0.14F, 0.36F, town.stone);
    town.door(0, 0.12F, 0.03F, 0.11F, town.colour("gate"));
    for (const float x : {-0.05F, 0.05F}) {
        town.windows(x, 0.22F, 0.12F, 0.013F, 0.06F);
    }
    town.hall({0, 0.3F, 0}, {1, 0, 0}, {0.1F, 0.08F}, 0.14F, town.stone, town.colour("roofs"));
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec3 at = around(0.125F + 0.25F * static_cast<float>(corner)) * 0.18F;
        const float height = corner == 2 ? 0.68F : 0.42F + 0.03F * static_cast<float>(corner);
        const float radius = corner == 2 ? 0.07F : 0.052F;
        town.tower(at, radius, height);
        town.windows(0, height - 0.08F, 0.9F * radius, 0.01F);
        if (corner % 2 == 0) {
            flag(town.model, at + glm::vec3(0, height + 1.9F * radius, 0));
        }
    }
}

void windmill(Mason& town) {
    const Colour cap = town.colour("roofs");
    town.model.lathe(std::array{Ring{0.14F, -0.2F, shaded(town.stone, 0.72F)}, Ring{0.075F, 0.33F, town.stone}}, 8);
    town.model.lathe(std::array{Ring{0.095F, 0.325F, cap}, Ring{0.075F, 0.4F, cap}, Ring{0, 0.45F, cap}}, 8);
    town.model.beam({0, sailsHub.y, 0}, sailsHub, 0.012F, Mason::timber);
    town.door(0, -0.116F, 0.022F, 0.08F, town.colour("gate"));
    town.house({0.2F, 0, -0.1F}, {1, 0, 0.4F}, {0.07F, 0.048F}, 0.095F);
}

void sails(Mason& town) {
    for (int arm = 0; arm < 4; ++arm) {
        const glm::vec3 flat = around(0.25F * static_cast<float>(arm));
        const glm::vec3 out(flat.x, flat.z, 0);
        const glm::vec3 side(-out.y * 0.068F, out.x * 0.068F, -0.01F);
        town.model.beam(sailsHub, sailsHub + 0.28F * out, 0.005F, Mason::timber);
        town.model.sheet({sailsHub + 0.06F * out, sailsHub + 0.275F * out, sailsHub + 0.275F * out + side,
                          sailsHub + 0.06F * out + side},
                         Colour::rgb(0xFCF8F2));
    }
}

void watermill(Mason& town) {
    town.house({0.235F, 0, 0}, {0, 0, 1}, {0.105F, 0.07F}, 0.19F);
    town.model.moveTo({});
    town.model.beam(wheelHub, wheelHub + glm::vec3(0.08F, 0, 0), 0.008F, Mason::timber);
}

void wheel(Mason& town) {
    const auto spoke = [](int index) {
        const glm::vec3 flat = around(static_cast<float>(index) / 10);
        return glm::vec3(0, flat.x, flat.z);
    };
    const glm::vec3 half(0.024F, 0, 0);
    for (int index = 0; index < 10; ++index) {
        const glm::vec3 rim = wheelHub + 0.085F * spoke(index);
        const glm::vec3 tip = wheelHub + 0.115F * spoke(index);
        town.model.beam(wheelHub, rim, 0.004F, Mason::timber);
        town.model.beam(rim, wheelHub + 0.085F * spoke(index + 1), 0.009F, shaded(Mason::timber, 0.8F));
        town.model.sheet({rim - half, rim + half, tip + half, tip - half}, Mason::timber);
    }
}

void pyramid(Mason& town) {
    const Colour sandstone = Colour::rgb(0xE8C88E);
    for (int tier = 0; tier < 7; ++tier) {
        const auto step = static_cast<float>(tier);
        town.model.box(glm::vec2(0.29F - 0.04F * step), tier == 0 ? -0.2F : 0.055F * step, 0.055F * (step + 1),
                       shaded(sandstone, 0.94F + 0.015F * step));
    }
    town.door(0, 0.29F, 0.025F, 0.05F, shadow);
    town.model.moveTo({}, {1, 0, 1});
    town.model.lathe(std::array{Ring{0.06F, 0.385F, gilding}, Ring{0, 0.46F, gilding}}, 4);
}

void stoneCircle(Mason& town) {
    const Colour grey = Colour::rgb(0xA9AAB0);
    for (int stone = 0; stone < 10; ++stone) {
        const glm::vec3 out = around(static_cast<float>(stone) / 10);
        town.model.moveTo(out * 0.22F, out);
        town.model.box({0.017F, 0.027F}, -0.2F, stone < 8 ? 0.13F : 0.08F,
                       shaded(grey, town.random.within(0.85F, 1.1F)));
        if (stone % 2 == 0 && stone < 8) {
            const glm::vec3 between = around((static_cast<float>(stone) + 0.5F) / 10);
            town.model.moveTo(between * 0.21F, between);
            town.model.box({0.02F, 0.1F}, 0.13F, 0.16F, grey);
        }
    }
    town.model.moveTo({});
    town.model.box({0.045F, 0.028F}, -0.1F, 0.035F, grey);
}

void mine(Mason& town) {
    MeshBuilder& model = town.model;
    model.roughen(&town.random, 0.1F);
    model.moveTo({0, 0, -0.08F});
    model.lathe(std::array{Ring{0.34F, -0.2F, landColour}, Ring{0.22F, 0.17F, landColour}, Ring{0, 0.42F, landColour}},
                7);
    model.roughen(nullptr, 0);
    town.hall({0, 0, 0.17F}, {0, 0, 1}, {0.09F, 0.058F}, 0.11F, Mason::timber, Colour::rgb(0x5A5450));
    model.moveTo({});
    town.door(0, 0.26F, 0.038F, 0.095F, shadow);
    town.windows(0, 0.115F, 0.26F, 0.008F, 0.018F);
    for (const float x : {-0.017F, 0.017F}) {
        model.beam({x, 0.004F, 0.25F}, {x, -0.004F, 0.44F}, 0.004F, shadow);
    }
    model.moveTo({0, 0, 0.36F});
    model.box({0.024F, 0.032F}, 0.008F, 0.045F, Colour::rgb(0x60666E));
    model.lathe(std::array{Ring{0.024F, 0.045F, gilding}, Ring{0, 0.068F, gilding}}, 5);
}

void stiltHouses(Mason& town) {
    for (int hut = 0; hut < 3; ++hut) {
        const glm::vec3 out = around(static_cast<float>(hut) / 3);
        const glm::vec3 at = out * 0.2F;
        town.model.moveTo(at, out);
        for (int post = 0; post < 4; ++post) {
            const glm::vec3 foot = around(0.125F + 0.25F * static_cast<float>(post)) * 0.085F;
            town.model.beam(foot - glm::vec3(0, 0.15F, 0), foot + glm::vec3(0, 0.07F, 0), 0.006F,
                            shaded(Mason::timber, 0.7F));
        }
        town.model.box(glm::vec2(0.075F), 0.06F, 0.072F, Mason::timber);
        town.model.sides(glm::vec2(0.05F), 0.07F, 0.15F, Colour::rgb(0xB8956A));
        town.windows(0, 0.098F, 0.05F);
        town.model.lathe(std::array{Ring{0.1F, 0.14F, Colour::rgb(0xB89A4E)}, Ring{0, 0.25F, Colour::rgb(0xDCC068)}},
                         7);
        town.model.moveTo(at / 2.0F, out);
        town.model.box({0.1F, 0.018F}, 0.058F, 0.068F, Mason::timber);
    }
}

void igloos(Mason& town) {
    const Colour snow = Colour::rgb(0xF4F8FF);
    for (int index = 0; index < 3; ++index) {
        const glm::vec3 out = around(static_cast<float>(index) / 3);
        const float radius = 0.125F - 0.02F * static_cast<float>(index);
        town.model.moveTo(out * 0.19F, {-out.z, 0, out.x});
        town.model.lathe(std::array{Ring{radius, -0.2F, snow}, Ring{radius, 0.05F, shaded(snow, 0.9F)},
                                    Ring{0.75F * radius, 0.05F + 0.66F * radius, snow}, Ring{0, 0.05F + radius, snow}},
                         10);
        town.model.smoke({0, 0.06F + radius, 0}, 0.016F);
        town.model.box({0.035F, radius + 0.025F}, -0.2F, 0.1F, snow);
        town.door(0, radius + 0.025F, 0.022F, 0.085F, windowColour);
    }
}

void obelisk(Mason& town) {
    town.model.box(glm::vec2(0.2F), -0.2F, 0.04F, shaded(town.stone, 0.88F));
    town.model.box(glm::vec2(0.14F), 0.04F, 0.09F, shaded(town.stone, 0.94F));
    town.model.box(glm::vec2(0.085F), 0.09F, 0.2F, town.stone);
    town.model.moveTo({}, {1, 0, 1});
    town.model.lathe(std::array{Ring{0.09F, 0.2F, town.stone}, Ring{0.058F, 0.86F, town.stone}}, 4);
    town.model.lathe(std::array{Ring{0.058F, 0.86F, gilding}, Ring{0, 0.98F, gilding}}, 4);
}

void temple(Mason& town) {
    const Colour marble = Colour::rgb(0xF8F4EE);
    town.model.box({0.22F, 0.32F}, -0.14F, 0.025F, shaded(marble, 0.85F));
    town.model.box({0.19F, 0.29F}, 0.025F, 0.05F, shaded(marble, 0.93F));
    town.model.box({0.09F, 0.17F}, 0.05F, 0.25F, shaded(marble, 0.85F));
    town.model.box({0.175F, 0.275F}, 0.25F, 0.285F, marble);
    for (const float side : {1.0F, -1.0F}) {
        const glm::vec3 turn(side, 1, side);
        town.model.moveTo({});
        town.model.face({glm::vec3(-0.175F, 0.285F, 0.275F) * turn, glm::vec3(0.175F, 0.285F, 0.275F) * turn,
                         glm::vec3(0, 0.37F, 0.275F) * turn},
                        marble);
        town.model.face({glm::vec3(0.19F, 0.282F, 0.29F) * turn, glm::vec3(0.19F, 0.282F, -0.29F) * turn,
                         glm::vec3(0, 0.376F, -0.29F) * turn, glm::vec3(0, 0.376F, 0.29F) * turn},
                        town.colour("roofs"));
        for (int column = 0; column < 8; ++column) {
            const auto step = static_cast<float>(column);
            town.model.moveTo(
                (column < 6 ? glm::vec3(0.15F, 0, 0.1F * step - 0.25F) : glm::vec3(0.1F * step - 0.65F, 0, 0.25F)) *
                turn);
            town.model.lathe(std::array{Ring{0.021F, 0.05F, marble}, Ring{0.017F, 0.25F, marble}}, 6);
        }
    }
}

void observatory(Mason& town) {
    town.dome({}, 0.19F, 0.24F);
    town.door(0, 0.182F, 0.03F, 0.11F, town.colour("gate"));
    town.model.beam({0, 0.3F, 0}, {0, 0.5F, 0.27F}, 0.026F, gilding);
    town.house({0.25F, 0, 0}, {1, 0, 0}, {0.1F, 0.075F}, 0.14F);
}

void watchtower(Mason& town) {
    town.tower({}, 0.11F, 0.6F);
    town.door(0, 0.108F, 0.028F, 0.1F, town.colour("gate"));
    for (const float y : {0.26F, 0.48F}) {
        town.windows(0, y, 0.103F, 0.014F, 0.06F);
    }
    flag(town.model, {0, 0.82F, 0});
}

} // namespace

bool buildLandmark(std::string_view name, Mason& town) {
    static const std::map<std::string_view, void (*)(Mason&)> builders{{"cathedral", cathedral},
                                                                       {"castle", castle},
                                                                       {"windmill", windmill},
                                                                       {"mill_sails", sails},
                                                                       {"watermill", watermill},
                                                                       {"mill_wheel", wheel},
                                                                       {"pyramid", pyramid},
                                                                       {"stone_circle", stoneCircle},
                                                                       {"mine", mine},
                                                                       {"stilt_houses", stiltHouses},
                                                                       {"igloos", igloos},
                                                                       {"obelisk", obelisk},
                                                                       {"temple", temple},
                                                                       {"observatory", observatory},
                                                                       {"watchtower", watchtower}};
    const auto found = builders.find(name);
    if (found != builders.end()) {
        found->second(town);
    }
    return found != builders.end();
}

} // namespace diorama::planet
