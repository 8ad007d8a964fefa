#include "engine/core/Json.h"
#include "engine/play/Runner.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/image/TexWriter.h"
#include "io/formats/mesh/MdlWriter.h"
#include "io/formats/mesh/MeshFile.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/recipes/Bake.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {
namespace {

using test::must;

Image imageOf(int width, int colours, std::uint8_t alpha) {
    Image image(width, 40);
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        image.pixels[index] = Colour::rgb(static_cast<std::uint32_t>(index % colours * 0x10305), alpha);
    }
    return image;
}

} // namespace

TEST_CASE("a .tex keeps every pixel, in the smallest form that can") {
    const auto [width, colours, alpha, format, entries] = GENERATE(table<int, int, int, int, int>(
        {{8, 16, 255, 3, 16}, {7, 16, 255, 3, 256}, {8, 17, 255, 3, 256}, {8, 257, 255, 1, 0}, {8, 2, 9, 1, 0}}));
    const Image image = imageOf(width, colours, static_cast<std::uint8_t>(alpha));
    const std::string bytes = encodeTex(image);
    CHECK(bytes[5] == format);
    CHECK((format != 3 || bytes[12] * 256 + bytes[13] == entries));
    CHECK((must(decodeImage(bytes)) == image));
}

TEST_CASE("a .mdl holds more vertices than 16 bits count") {
    Mesh mesh;
    for (int triangle = 0; triangle < 22'000; ++triangle) {
        mesh.addTriangle({triangle, 0, 0}, {0, 1, 0}, {0, 0, 1}, Colour::rgb(0xFFFFFF));
    }
    const std::string bytes = must(encodeMdl(mesh));
    CHECK(bytes[7] == 2);
    CHECK((must(decodeMesh(bytes)) == mesh));
}

TEST_CASE("a cut-off .mdl or .tex is refused, and a damaged one does no harm") {
    const std::string mesh = *must(test::stockAssets().bytes("mesh/tile.mdl"));
    const std::string image = encodeTex(imageOf(8, 9, 255));
    for (std::size_t at = 4; at < std::min(mesh.size(), image.size()); ++at) {
        CHECK_FALSE(decodeMesh(mesh.substr(0, at)).has_value());
        CHECK_FALSE(decodeImage(image.substr(0, at)).has_value());
        const Mesh read = decodeMesh(std::string(mesh).replace(at, 1, "\xFF")).value_or(Mesh());
        CHECK(std::ranges::all_of(read.indices, [&](auto index) { return index < read.vertices.size(); }));
        CHECK(decodeImage(std::string(image).replace(at, 1, "\xFF")).value_or(Image()).pixels.size() <= 8 * 40);
    }
}

namespace {

/// From 0 to 1 a channel.
double meanGap(const Image& one, const Image& other) {
    REQUIRE(one.pixels.size() == other.pixels.size());
    double sum = 0;
    for (std::size_t at = 0; at < one.pixels.size(); ++at) {
        sum += glm::distance(one.pixels[at].unit(), other.pixels[at].unit());
    }
    return sum / static_cast<double>(one.pixels.size());
}

} // namespace

TEST_CASE("the stock meshes and textures are what their recipes make") {
    AssetStore& assets = test::stockAssets();
    int count = 0;
    for (const std::string& path : assets.list("")) {
        if (path.ends_with(".mdl") || path.ends_with(".tex")) {
            INFO(path);
            const std::string made = *must(bakeRecipe(assets, path + ".json", recipeTypes())).files.at(path);
            // Another zlib may pack the same pixels differently, and another compiler round a few of them otherwise.
            if (path.ends_with(".mdl")) {
                CHECK(made == *must(assets.bytes(path)));
            } else {
                CHECK(meanGap(must(decodeImage(made)), *must(assets.image(path))) < 0.005);
            }
            ++count;
        }
    }
    CHECK(count > 30);
}

TEST_CASE("the original game's meshes and textures read as measured") {
    const auto corpus = test::corpusFolder();
    if (!corpus) {
        return;
    }
    const Value facts = must(parseJson(must(readFile(*corpus / "tank/facts.json"))));
    AssetStore assets(assetFilesFor(*corpus / "tank/maps/test.map"));
    for (const auto& [path, fact] : facts["meshes"].object()) {
        const auto mesh = must(assets.mesh(path));
        CHECK(std::ssize(mesh->vertices) == fact["sub_meshes"].at(0)["vertices"].integer());
        CHECK(std::ssize(mesh->indices) == fact["sub_meshes"].at(0)["indices"].integer());
        CHECK(mesh->bounds().low.z == Approx(fact["bounds"]["min"].at(2).number()).margin(1e-5));
        CHECK(mesh->vertices[0].uv.y ==
              Approx(fact["sub_meshes"].at(0)["first_vertex_as_stored"].at(7).number()).margin(1e-5));
    }
    for (const auto& [path, fact] : facts["textures"].object()) {
        const auto image = must(assets.image(path));
        const Colour first = image->at(0, 0);
        CHECK((image->width == fact["width"].integer() && image->height == fact["height"].integer()));
        CHECK(toJson(Value::List{first.r, first.g, first.b}) == toJson(fact["first_stored_pixel_rgb"]));
        CHECK(first.a == fact["first_stored_pixel_alpha"].integer());
    }
}

TEST_CASE("the original game's levels open, save unchanged, and are won by the bot") {
    const auto corpus = test::corpusFolder();
    if (!corpus) {
        return;
    }
    for (const char* name : {"test.map", "first-release.map", "level1.map"}) {
        INFO(name);
        const Path path = *corpus / "tank/maps" / name;
        AssetStore assets(assetFilesFor(path));
        const Level level = must(loadLevel(path));
        CHECK(writeLevel(level) == must(readFile(path)));
        Progress progress;
        const std::vector<Problem> problems = checkLevel(level, assets, progress);
        CHECK(std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) == 0);
        for (const char* code : {"unknown-key", "unknown-tag", "unknown-type", "bad-section", "bad-value"}) {
            CHECK(std::ranges::count(problems, code, &Problem::code) == 0);
        }
        CHECK(std::ranges::count(problems, "no-base", &Problem::code) == 1);
        Runner runner(kindOf(level).createGame(level, assets, {}), {});
        CHECK(playThrough(runner, *tankEditor().createBot()).outcome == Outcome::Won);
    }

    Document document(must(loadLevel(*corpus / "tank/maps/test.map")), tankEditor().reconciler());
    const Level before = document.level();
    CHECK(before.entities.size() == 229);
    document.edit({}, [](Level& level) {
        Entity crate = level.entities[1];
        crate.position.x += 2;
        level.entities.put(crate);
    });
    const auto splice = document.level().lines.spliceFrom(before.lines);
    CHECK((splice.added == 1 && splice.removed == 1));
    CHECK(document.level().lines[splice.first].bytes ==
          "StaticObject -1.02 1.00 -27.86 0 0 0 1 crate.mdl brick.mtl 1\n");
}

} // namespace diorama::tank
