#include "engine/core/Json.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"
#include "io/import/model/ModelScene.h"
#include "tests/io/import/Workshop.h"

#include <QByteArray>

namespace diorama::test {
namespace {

using Catch::Contains;

constexpr Colour clear{0, 0, 0, 0};

Colour shade(int number) {
    return Colour::rgb(0x400000 + number);
}

/// Each of a sprite's animations, with the shade at the top left of each of its frames.
std::string playOf(const Workshop& shop, const ImportPlan& plan, int facing = 0) {
    const Value sprite = shop.data(plan.path);
    const Image sheet = shop.image("sprites/" + sprite["image"].text());
    std::string play;
    for (const auto& [name, animation] : sprite["animations"].object()) {
        play += name + ":";
        for (int frame = 0; frame < animation["count"].integer(); ++frame) {
            play += std::to_string(sheet
                                       .at(facing * sprite["frame"].at(0).integer(),
                                           (animation["first"].integer() + frame) * sprite["frame"].at(1).integer())
                                       .b);
        }
        play += " ";
    }
    return play;
}

TEST_CASE_METHOD(Workshop, "An Aseprite file's layers, groups, tiles, links and order are put together") {
    const Path file = sourceFolder() / "tests/formats/foreign/wand.aseprite";
    const Animation wand = must(loadSourceFrames(file));
    REQUIRE(wand.frames.size() == 3);
    CHECK(wand.frames[0].picture.pixels == std::vector<Colour>{{100, 50, 25}, clear, {0, 0, 255}, {0, 255, 0}});
    CHECK(wand.frames[1].picture.at(1, 0) == Colour{200, 100, 50});
    CHECK(wand.frames[2].picture.at(0, 0) == Colour{10, 20, 30});
    const ImportPlan made = import(file);
    CHECK(playOf(*this, made) == "fire:300 idle:25 ");
    CHECK(warnsOf(made, "hidden, and are left out: sketch"));
}

TEST_CASE_METHOD(Workshop, "The names of animations follow what a sprite is for") {
    int number = 0;
    for (const char* name : {"gun/idle", "gun/fire", "bob/healthy", "bob/hurt", "bob/dying", "bob/ouch", "orc/run",
                             "orc/fire", "orc/hurt", "orc/dying"}) {
        put(std::string(name) + ".png", Image(2, 2, shade(number++)));
    }
    CHECK(playOf(*this, import(source("gun"))) == "fire:1 idle:0 ");
    CHECK(playOf(*this, import(source("bob"))) == "dying:4 healthy:2 hurt:3 idle:2 pain:5 ");
    CHECK(playOf(*this, import(source("orc"))) == "attack:7 die:9 idle:6 pain:8 walk:6 ");
    CHECK(playOf(*this, import(source("gun"), {}, withOptions({{"use", "enemy"}}))) == "attack:1 idle:0 ");
}

TEST_CASE_METHOD(Workshop, "A plain sheet is cut by its gaps, or as the designer says, and can be shrunk") {
    Image sheet(16, 32, clear);
    for (int frame = 0; frame < 8; ++frame) {
        paste(sheet, Image(7, 7, shade(frame)), frame % 2 * 8, frame / 2 * 8);
    }
    const Path file = put("hero.png", sheet);
    const ImportPlan guessed = import(file, "sprite");
    CHECK(playOf(*this, guessed) == "idle:01234567 ");
    CHECK(warnsOf(guessed, "is a guess: hero.png (8×8)"));
    const ImportPlan sorted = import(file, "sprite", withOptions({{"animations", "walk=1-4 idle=2 die=7-6"}}));
    CHECK(playOf(*this, sorted) == "die:65 idle:1 walk:0123 ");
    CHECK(warnsOf(sorted, "left out: 5, 8"));
    CHECK(playOf(*this, import(file, "sprite", withOptions({{"layout", "rows"}})), 2) == "idle:45 ");
    CHECK(data(import(file, "sprite", withOptions({{"frame_width", 16}, {"scale", 0.5}})).path)["frame"] ==
          Value::List{8, 4});
    CHECK_THAT(errorOf(plan(file, "sprite", withOptions({{"animations", "walk=20"}}))),
               Contains("“walk=20” names none"));
}

TEST_CASE_METHOD(Workshop, "A weapon whose frames have no names rests on the first and fires with the others") {
    for (const int frame : {1, 2, 3}) {
        put("wand/" + std::to_string(frame) + ".png", Image(2, 2, shade(frame)));
    }
    const ImportPlan made = import(source("wand"), "sprite", withOptions({{"use", "weapon"}}));
    CHECK(playOf(*this, made) == "fire:23 idle:1 ");
    CHECK(warnsOf(made, "guess: idle=1 fire=2-3"));
}

TEST_CASE_METHOD(Workshop, "A sheet that Aseprite has split by tags and by layers is put together again") {
    Image sheet(5, 1, clear);
    for (int x = 0; x < 4; ++x) {
        sheet.at(x, 0) = shade(x + 1);
    }
    put("imp.png", sheet);
    std::string frames;
    for (const auto& [name, x] : {std::pair("(skin) #Walk 0", 0),
                                  {"(skin) #Walk 1", 1},
                                  {"(skin) #Death 0", 2},
                                  {"(hat) #Walk 0", 4},
                                  {"(hat) #Walk 1", 3}}) {
        frames += fmt::format(R"({}"imp {}.aseprite": {{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}}})",
                              frames.empty() ? "" : ",", name, x);
    }
    CHECK(playOf(*this, import(put("imp.json", R"({"frames": {)" + frames + "}}"))) == "die:3 idle:1 walk:14 ");
}

TEST_CASE_METHOD(Workshop, "A picture whose colours the palette lacks says so, and can refit it") {
    const Path glass = put("glass.png", Image(4, 4, Colour::rgb(0xB030D0)));
    const ImportPlan plain = must(plan(glass));
    CHECK(warnsOf(plain, "#b030d0 comes out as"));
    CHECK(plain.fields.at(0).key == "build_palette");
    CHECK(glm::distance(toOklab(import(glass, {}, withOptions({{"build_palette", true}})).preview().at(0, 0)),
                        toOklab(Colour::rgb(0xB030D0))) < 0.02);
    CHECK_FALSE(warnsOf(must(plan(glass)), "comes out as"));
    CHECK(import(glass, {}, withOptions({{"format", "sky"}})).path == "textures/sky/glass.png");
}

TEST_CASE_METHOD(Workshop, "A dark blue that the stock palette turns grey is named") {
    std::filesystem::copy_file(sourceFolder() / "resources/stock/palette.gpl", project() / "palette.gpl",
                               std::filesystem::copy_options::overwrite_existing);
    CHECK(warnsOf(must(plan(put("lake.png", Image(4, 4, Colour::rgb(0x344A61))))), "#344a61 comes out as"));
}

TEST_CASE_METHOD(Workshop, "A comment after an OBJ's words is not read as one, and Tr is seen") {
    put("a.mtl", "newmtl Material #25\nKd 0.2 # grey\nTr 0.5\n");
    const SceneFile scene = must(loadForeignModel(
        put("a.obj", "mtllib a.mtl # its own\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Material #25\nf 1 2 3\n")));
    CHECK(scene.model.pieces.at(0).mesh.vertices.at(0).colour == Colour::rgb(0x333333));
    CHECK_THAT(scene.warnings.at(0).text(), Contains("become solid: Material #25"));
}

TEST_CASE_METHOD(Workshop, "glTF's steps, curves, strips and sparse data are followed") {
    const std::vector<float> numbers{0,
                                     0,
                                     0,
                                     1,
                                     0,
                                     0,
                                     0,
                                     1,
                                     0,
                                     1,
                                     1,
                                     0,
                                     /* times */ 0,
                                     1,
                                     /* values */ 0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     8,
                                     /* with tangents */ 0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     0,
                                     8,
                                     0,
                                     0,
                                     0};
    const QByteArray bytes(reinterpret_cast<const char*>(numbers.data()), std::ssize(numbers) * 4);
    const auto accessor = [](int first, int count, const char* type, const char* more = "") {
        return fmt::format(
            R"({{"bufferView": 0, "componentType": 5126, "byteOffset": {}, "count": {}, "type": "{}"{}}})", 4 * first,
            count, type, more);
    };
    const auto clip = [](const char* interpolation, int output) {
        return fmt::format(
            R"({{"samplers": [{{"input": 1, "output": {}, "interpolation": "{}"}}], "channels": [{{"sampler": 0, "target": {{"node": 0, "path": "translation"}}}}]}})",
            output, interpolation);
    };
    const char* sparse =
        R"(, "sparse": {"count": 1, "indices": {"bufferView": 0, "componentType": 5121}, "values": {"bufferView": 0, "byteOffset": 68}})";
    const Model model =
        must(loadForeignModel(
                 put("a.gltf", fmt::format(R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"mode": 5, "attributes": {{"POSITION": 0}}}}]}}], "animations": [{}, {}], "accessors": [{}, {}, {}, {}],
        "bufferViews": [{{"buffer": 0, "byteLength": {}}}], "buffers": [{{"uri": "data:;base64,{}"}}]}})",
                                           clip("STEP", 2), clip("CUBICSPLINE", 3), accessor(0, 4, "VEC3", sparse),
                                           accessor(12, 2, "SCALAR"), accessor(14, 2, "VEC3"), accessor(20, 6, "VEC3"),
                                           bytes.size(), bytes.toBase64().data()))))
            .model;
    const auto depthAt = [&](int animation, float time) {
        return model.posed(&model.animations.at(animation), time).at(0).mesh.bounds().low.z;
    };
    CHECK(model.mesh().triangleCount() == 2);
    CHECK(model.mesh().vertices.back().normal.z > 0);
    CHECK(model.mesh().bounds().high.z == 8);
    CHECK((depthAt(0, 0.9F) == 0 && depthAt(0, 1) == 8));
    CHECK(depthAt(1, 0.25F) == Approx(1.25));
}

} // namespace

} // namespace diorama::test
