#include "engine/make/ModelBuilder.h"
#include "engine/make/MeshPicture.h"
#include "tests/engine/make/Recipes.h"

using namespace diorama;
using namespace diorama::test;

namespace {

Model built(const std::string& recipe) {
    return must(buildModel(json(recipe)));
}

/// Comes out right only for a closed surface whose faces all look outward. It is measured from an odd point, so that a
/// missing face cannot hide by passing through it.
float volumeOf(const Mesh& mesh) {
    float volume = 0;
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
        const auto corner = [&](int n) { return mesh.vertices[mesh.indices[at + n]].position + glm::vec3(3, 5, 7); };
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

bool near(glm::vec3 a, glm::vec3 b) {
    return glm::distance(a, b) < 1e-3F;
}

} // namespace

TEST_CASE("Every shape is closed, faces outward and has its volume") {
    const auto [shape, volume] = GENERATE(table<std::string, float>({
        {R"("size": [1, 2, 3])", 6},
        {R"("size": 2, "bevel": 0.01)", 8},
        {R"("size": [3, 1, 3], "taper": 0)", 3},
        {R"("size": [1, 0, 1], "at": [1, 1, 1], "to": [1, -2, 5])", 5},
        {R"("shape": "cylinder", "size": 2, "sides": 64)", 6.283F},
        {R"("shape": "sphere", "size": 2, "sides": 64, "smooth": true)", 4.189F},
        {R"("shape": "lathe", "sides": 64, "points": [[1, 0], [2, 0], [2, 1], [1, 1], [1, 0]])", 9.425F},
        {R"("shape": "prism", "points": [[0, 0], [0, 2], [1, 2], [1, 1], [2, 1], [2, 0]])", 3},
        {R"("at": [2, 0, 0], "copies": 3, "step": [0, 2, 0], "mirror": true)", 6},
    }));
    CAPTURE(shape);
    CHECK(volumeOf(built(R"({"shapes": [{)" + shape + "}]}").mesh()) == Approx(volume).epsilon(0.01));
}

TEST_CASE("A mirrored part follows its twin's animation, half a cycle later if they alternate") {
    const Model model = built(
        R"({"parts": [{"name": "leg", "at": [1, 2, 0], "mirror": true, "shapes": [{"size": 0.1, "at": [0, -1, 0]}]}],
        "animations": {"spread": {"parts": {"leg": {"turn": [[0, 0, 0], [0, 0, 90]]}}},
                       "walk": {"loop": true, "alternate": true, "parts": {"leg": {"move": [[0, 0, 1], [0, 0, -1]]}}}}})");
    const auto foot = [&](int animation, float time, int side) {
        return model.posed(&model.animations[animation], time)[side].mesh.bounds().centre();
    };
    CHECK(near(foot(0, 0, 0), {1, 1, 0}));
    CHECK(near(foot(0, 1, 0), {2, 2, 0}));
    CHECK(near(foot(0, 1, 1), {-2, 2, 0}));
    CHECK(near(foot(1, 0.125F, 0), {1, 1, 0.5F}));
    CHECK(near(foot(1, 0.125F, 1), {-1, 1, -0.5F}));
    CHECK(near(foot(1, 1, 0), foot(1, 0, 0)));
}

TEST_CASE("A faulty model is refused with its cause") {
    std::string nested = R"({"shapes": [{}]})";
    for (int depth = 0; depth < 28; ++depth) {
        nested = R"({"parts": [{"mirror": true, )" + nested.substr(1) + "]}";
    }
    CHECK_THAT(errorOf(buildModel(json(nested))), Catch::Contains("too large"));
    CHECK_THAT(errorOf(buildModel(json("{}"))), Catch::Contains("no shapes"));
    CHECK_THAT(errorOf(buildModel(json(R"({"shapes": [{"colour": "gold"}]})"))), Catch::Contains("shapes[1].colour"));
    CHECK_THAT(errorOf(buildModel(json(R"({"shapes": [{}], "animations": {"a": {"parts": {"arm": {}}}}})"))),
               Catch::Contains("animations.a.parts.arm: the model has no part"));
}

TEST_CASE("A mesh's picture shows its nearest surface, with its texture, on a clear ground") {
    const Mesh mesh = built(R"({"shapes": [{"size": 40, "at": [500, 0, 0], "colour": "ffff00"},
                                           {"size": 20, "at": [500, 0, 0], "colour": "0000ff"}]})")
                          .mesh();
    const Image plain = meshPicture(mesh, nullptr, 32);
    CHECK(plain.at(0, 0).a == 0);
    CHECK((plain.at(14, 18).r > 100 && plain.at(14, 18).b == 0 && plain.at(14, 18).a == 255));
    const Image green(1, 1, Colour::rgb(0x00FF00));
    const Colour textured = meshPicture(mesh, &green, 32).at(14, 18);
    CHECK((textured.r == 0 && textured.g > 100));
    CHECK(meshPicture({}, nullptr, 4).at(2, 2).a == 0);
}
