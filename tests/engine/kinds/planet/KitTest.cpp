#include "engine/core/Json.h"
#include "engine/kinds/planet/assembly/Assembly.h"
#include "engine/render/Offscreen.h"
#include "io/formats/mesh/ObjFile.h"
#include "io/level/LevelFile.h"
#include "io/recipes/Bake.h"
#include "tests/engine/kinds/planet/Planets.h"

using namespace diorama;
using namespace diorama::planet;

namespace {

/// A project with the stock assets, and a copy of the stock kit that a planet uses.
struct OwnKit {
    OwnKit() {
        std::filesystem::create_directories(folder / "kits");
        std::filesystem::copy(test::sourceFolder() / "resources/stock/kits/stock", folder / "kits/own");
        level.settings.set("kit", "kits/own/stock.kit.json");
    }

    void reshape(const std::string& piece, const std::function<void(Vertex&)>& change) {
        NamedMesh mesh{piece, *test::must(assets.mesh("kits/own/" + piece + ".obj"))};
        std::for_each(mesh.mesh.vertices.begin(), mesh.mesh.vertices.end(), change);
        write(piece + ".obj", encodeObj({&mesh, 1}));
    }

    void write(const std::string& name, std::string_view bytes) {
        test::must(writeFile(folder / ("kits/own/" + name), bytes));
        assets.reload();
    }

    std::string problems() {
        Progress progress;
        std::string text;
        for (const Problem& problem : checkLevel(level, assets, progress)) {
            text += problem.code + ": " + problem.message.text() + "\n";
        }
        return text;
    }

    test::TemporaryFolder folder;
    AssetStore assets{
        std::make_shared<FolderSource>(std::vector{folder.path(), test::sourceFolder() / "resources/stock"})};
    Level level = emptyPlanet(8);
};

} // namespace

TEST_CASE("The stock kit is what its recipe makes") {
    AssetStore& assets = test::stockAssets();
    const std::string recipe = GENERATE("kits/stock/stock", "kits/desert/desert", "kits/ice/ice",
                                        "kits/volcanic/volcanic", "kits/alien/alien", "props/landmarks");
    const FileSet made = test::must(bakeRecipe(assets, recipe + ".kitrecipe.json", recipeTypes()));
    CHECK(made.files.size() + 1 == assets.list(recipe.substr(0, recipe.rfind('/'))).size());
    for (const auto& [path, bytes] : made.files) {
        INFO(path);
        CHECK((*test::must(assets.bytes(path)) == *bytes));
    }
}

TEST_CASE_METHOD(OwnKit, "A copy of the stock kit has no problems") {
    CHECK(problems().empty());
}

TEST_CASE_METHOD(OwnKit, "A kit that changes one piece gives no warnings, and the rest are the stock ones") {
    write("stock.kit.json", R"({"pieces": {"bridge": ["bridge.obj"]}})");
    std::filesystem::remove(folder / "kits/own/stock.kitrecipe.json");
    assets.reload();
    CHECK(problems().empty());
    CHECK(test::must(planetEditor().meshes(level, assets)).front().mesh.triangleCount() == 20 * 8 * 8);
}

TEST_CASE_METHOD(OwnKit, "A slip in a kit's manifest or recipe is named, with what was meant") {
    const auto [file, right, wrong, code, said] =
        GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
            {"stock.kit.json", R"("boat")", R"("Boat")", "unknown-key", "mean “boat”"},
            {"stock.kit.json", R"("dunes")", R"("dune")", "unknown-key", "mean “dunes”"},
            {"stock.kit.json", R"("on": "farmland")", R"("on": "farmlands")", "unknown-key", "mean “farmland”"},
            {"stock.kit.json", R"("e6c586")", R"("sand")", "bad-value", "“ground” must be a colour"},
            {"stock.kit.json", R"("number": 5)", R"("number": 4)", "bad-value", "Two terrains have the number 4"},
            {"stock.kit.json", R"("version")", R"("verison")", "unknown-key", "mean “version”"},
            {"stock.kit.json", R"(["bridge.obj"])", "7", "bad-value", "“bridge” must be a file"},
            {"stock.kitrecipe.json", R"("seed")", R"("sead")", "unknown-key", "mean “seed”"},
            {"stock.kitrecipe.json", R"("trees")", R"("tree")", "unknown-key", "mean “trees”"},
            {"stock.kitrecipe.json", R"("roofs")", R"("roof")", "unknown-key", "mean “roofs”"},
            {"stock.kitrecipe.json", R"("70503a")", R"("brown")", "bad-value", "“bark” must be a colour"},
            {"stock.kitrecipe.json", "0.158", R"("0.158")", "bad-value", "“crown” must be a number"},
        }));
    std::string text = *test::must(assets.bytes("kits/own/" + file));
    write(file, text.replace(text.find(right), right.size(), wrong));
    CHECK_THAT(problems(), Catch::StartsWith(code + ": kits/own/" + file) && Catch::Contains(said));
}

TEST_CASE_METHOD(OwnKit, "A terrain that is saved as it is still follows the theme") {
    level.settings.take("kit");
    const std::vector<FileCommand> commands = planetEditor().fileCommands();
    const FileCommand& change = *std::ranges::find(commands, "change-terrain", &FileCommand::id);
    const auto saved = [&](CellValue terrain) {
        Level copy = level;
        const Brush brush{"terrain", terrain};
        return test::must(change.run(copy, brush, withDefaults(change.options(copy, brush, assets)), assets))
            .files.at("kits/own/own.kit.json");
    };
    CHECK_THAT(saved(0), !Catch::Contains("\"ground\"") && !Catch::Contains("\"cliffs\""));
    CHECK_THAT(saved(4), Catch::Contains(R"("follows": "sand")"));
}

TEST_CASE_METHOD(OwnKit, "The forms add a terrain and a pattern to a kit of the planet's own") {
    level.settings.take("kit");
    const auto run = [&](const std::string& id, const Properties& values, const Brush& brush = {}) -> Result<> {
        const std::vector<FileCommand> commands = planetEditor().fileCommands();
        const FileCommand& command = *std::ranges::find(commands, id, &FileCommand::id);
        const Properties all = command.options ? withDefaults(command.options(level, {}, assets), values) : values;
        DIORAMA_TRY(changes, command.run(level, brush, all, assets));
        write("own.kit.json", changes.files.at("kits/own/own.kit.json"));
        return {};
    };
    test::must(
        run("add-terrain", {{"name", "Grave yard"}, {"mesh", "props/obelisk.obj"}, {"count", 4}, {"joins", "city"}}));
    CHECK_THAT(test::errorOf(run("add-terrain", {{"name", "Desert"}})), Catch::Contains("exists already"));
    test::must(run("add-pattern",
                   {{"name", "Chapel"}, {"mesh", "props/temple.obj"}, {"on", "grass"}, {"beside", "grave_yard"}}));
    const std::vector<Swatch> swatches = planetEditor().paletteFor(level, assets).front().swatches;
    const auto swatch = std::ranges::find(swatches, "Grave yard", [](const Swatch& one) { return one.label.text(); });
    REQUIRE(swatch != swatches.end());
    put(level, 204, 2, static_cast<Terrain>(swatch->value));
    put(level, 205, 2);
    const Properties facts = planetEditor().describe(test::must(readLevel(writeLevel(level), "a.planet.json")), assets);
    CHECK(facts["terrains"]["grave_yard"] == 1);
    CHECK(facts["modules"]["grave_yard"] == 4);
    CHECK(facts["modules"]["city"] == 6);
    CHECK(facts["patterns"]["chapel"] == 1);
    CHECK(problems().empty());

    // Another planet's graves must not turn into whatever is added next.
    const Level other = level;
    test::must(run("remove-pattern", {{"pattern", "chapel"}}));
    test::must(run("remove-terrain", {}, {"terrain", static_cast<CellValue>(swatch->value)}));
    test::must(run("add-terrain", {{"name", "Salt"}}));
    CHECK(problems().empty());
    level = other;
    CHECK_THAT(problems(), Catch::StartsWith("unknown-terrain"));
}

TEST_CASE_METHOD(OwnKit, "A piece that a terrain names and no kit has is reported") {
    write("own.kit.json", R"({"terrains": [{"number": 20, "key": "moor", "stands": "heather"}]})");
    level.settings.set("kit", "kits/own/own.kit.json");
    CHECK_THAT(problems(), Catch::StartsWith("missing-piece") && Catch::Contains("heather"));
}

TEST_CASE_METHOD(OwnKit, "A seam that does not match is named") {
    SECTION("on a side") {
        reshape("land_level_level_up",
                [](Vertex& vertex) { vertex.position.y += vertex.position.x == -0.5F ? 0.05F : 0; });
        CHECK_THAT(problems(),
                   Catch::StartsWith("bad-seam: kits/own/land_level_level_up.obj: the seam on its side AB") &&
                       Catch::Contains("its side BC") && !Catch::Contains("its side CA"));
    }
    SECTION("at the top") {
        reshape("glacier_high_deep_deep", [](Vertex& vertex) {
            vertex.position.z += vertex.position.y > 0.15F && std::abs(vertex.position.x) < 0.2F ? 0.05F : 0;
        });
        CHECK_THAT(problems(),
                   Catch::StartsWith("bad-seam: kits/own/glacier_high_deep_deep.obj: the seam at its top") &&
                       !Catch::Contains("side"));
    }
}

TEST_CASE_METHOD(OwnKit, "A broken kit is an error that names the file, and the planet is still whole") {
    SECTION("a piece") {
        write("land_sea_sea_sea.obj", "v 0 0 0\nv 900 0 0\nv 0 0 1\nf 1 2 3\n");
        CHECK_THAT(problems(),
                   Catch::StartsWith("missing-asset: kits/own/land_sea_sea_sea.obj: a piece must lie within 4"));
    }
    SECTION("the manifest") {
        write("stock.kit.json", R"({"version": 2, "pieces": {}})");
        CHECK_THAT(problems(),
                   Catch::StartsWith("missing-asset: kits/own/stock.kit.json") && !Catch::Contains("missing-piece"));
    }
    CHECK(Assembly(level, assets).patch(Assembly::Detail::Pieces, 0)->part(Part::Sea).indices.size() == 32 * 3);
}

TEST_CASE_METHOD(OwnKit, "Saving a piece changes the planet on screen") {
    test::useGl();
    level.layer(heightLayer).fill(0, level.surface->cellCount(), 1);
    const auto view = planetEditor().views().front().create(assets);
    const auto middle = [&] {
        return drawOffscreen({32, 32}, [&](const Frame& frame) { view->draw(level, {}, frame); }).at(16, 16);
    };
    const Colour grass = middle();
    reshape("land_level_level_level", [](Vertex& vertex) { vertex.colour = Colour::rgb(0xFF2020); });
    const Colour dyed = middle();
    CHECK(grass.g > grass.r);
    CHECK(dyed.r > 2 * dyed.g);
}
