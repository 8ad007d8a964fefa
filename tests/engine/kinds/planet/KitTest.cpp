#include "engine/core/Json.h"
#include "engine/kinds/planet/assembly/Assembly.h"
#include "engine/render/Offscreen.h"
#include "io/formats/mesh/ObjFile.h"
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
    const FileSet made = test::must(bakeRecipe(assets, "kits/stock/stock.kitrecipe.json", recipeTypes()));
    CHECK(made.files.size() + 1 == assets.list("kits/stock").size());
    for (const auto& [path, bytes] : made.files) {
        INFO(path);
        CHECK((*test::must(assets.bytes(path)) == *bytes));
    }
}

TEST_CASE_METHOD(OwnKit, "A copy of the stock kit has no problems") {
    CHECK(problems().empty());
}

TEST_CASE_METHOD(OwnKit, "A missing piece is named, and the stock one is used") {
    Properties pieces = (*test::must(assets.data("kits/own/stock.kit.json")))["pieces"].object();
    pieces.take("land_sea_sea_sea");
    write("stock.kit.json", toJson(Properties{{"pieces", pieces}}));
    CHECK(problems() ==
          "missing-piece: kits/own/stock.kit.json has no piece “land_sea_sea_sea”, so the stock one is used\n");
    CHECK(test::must(planetEditor().meshes(level, assets)).front().mesh.triangleCount() == 20 * 8 * 8);
}

TEST_CASE_METHOD(OwnKit, "A slip in a kit's manifest or recipe is named, with what was meant") {
    const auto [file, right, wrong, code, said] =
        GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
            {"stock.kit.json", R"("bridge")", R"("Bridge")", "unknown-key", "mean “bridge”"},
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
