#include "io/project/editor/assets/AssetRename.h"

#include "engine/core/Json.h"
#include "engine/kinds/KindEditor.h"
#include "io/formats/image/TexWriter.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/io/import/Workshop.h"

namespace diorama::test {
namespace {

using Catch::Contains;

constexpr std::string_view yard =
    "# The yard\r\nObjects:\r\nStaticObject 0 1 0 0 0 0 1 crate.mdl Brick.mtl 1\r\nPoint 4 1 0 0 0 0 0 PlayerStart\r\n";

/// A project with the stock assets, a grid map and a tank level.
struct Game {
    Game() {
        std::filesystem::remove_all(shop.project());
        createStockedProject(shop.project());
        const KindEditor& grid = editorOf(*findKind("grid"));
        hall = grid.createLevel(withDefaults(grid.newLevelOptions()), stockAssets());
        hall.layer("walls").set(0, hall.layer("walls").valueFor("textures/screens.png"));
        hall.entities.put({1, "scarab", {3.5, 0, 3.5}, {}});
        hall.entities.put({2, "door", {2.5, 0, 2.5}, {{"texture", "Textures/Screens.png"}}});
        must(writeFile(shop.project() / "maps/hall.grid.json", writeLevel(hall)));
        must(writeFile(shop.project() / "maps/yard.map", yard));
    }

    Result<AssetRename> plan(const std::string& path, std::string_view name) {
        return AssetRename::plan(shop.project(), path, name, {}, progress);
    }
    void rename(const std::string& path, std::string_view name) {
        must(must(plan(path, name)).files.writeTo(shop.project()));
    }
    Level saved() const { return must(loadLevel(shop.project() / "maps/hall.grid.json")); }

    Workshop shop;
    Progress progress;
    Level hall;
};

TEST_CASE("What uses an asset is found") {
    Game game;
    Level unsaved = game.hall;
    unsaved.entities.put({3, "barrel", {4.5, 0, 3.5}, {}});
    const AssetUsage usage =
        must(AssetUsage::scan(assetFilesFor(game.shop.project()), {{"Untitled", unsaved}}, game.progress));
    using Paths = std::vector<std::string>;
    CHECK(usage.usersOf("sprites/barrel.sprite.json") == Paths{"Untitled", "entities/barrel.json"});
    CHECK(usage.usersOf("materials/brick.mtl") == Paths{"maps/yard.map", "tanks/brick.json"});
    CHECK(usage.usersOf("textures/reactor.png").empty());
}

TEST_CASE("A rename reaches every level, definition and material") {
    Game game;
    game.rename("textures/screens.png", "monitors");
    CHECK(game.saved().layer("walls").nameOf(game.saved().layer("walls")[0]) == "textures/monitors.png");
    CHECK(game.saved().entities.find(2)->properties["texture"] == "textures/monitors.png");
    CHECK(std::filesystem::exists(game.shop.project() / "textures/monitors.bright.png"));
    CHECK_FALSE(std::filesystem::exists(game.shop.project() / "textures/screens.png"));

    game.rename("sprites/scarab.sprite.json", "beetle");
    CHECK(game.shop.data("entities/scarab.json")["sprite"] == "sprites/beetle.sprite.json");
    CHECK(game.shop.data("sprites/beetle.sprite.json")["image"] == "beetle.png");
    game.rename("entities/scarab.json", "bug");
    CHECK(game.saved().entities.find(1)->type == "bug");
    game.rename("textures/sky/desert.png", "dunes");
    CHECK(game.saved().settings["sky"] == "textures/sky/dunes.png");

    game.rename("textures/tank/brick.tex", "masonry");
    CHECK_THAT(game.shop.read("materials/brick.mtl"), Contains("textures/tank/masonry.tex"));
    CHECK(game.shop.read("maps/yard.map") == yard);
    game.rename("materials/brick.mtl", "wall");
    CHECK(game.shop.read("maps/yard.map") == std::string(yard).replace(yard.find("Brick"), 5, "wall"));
}

TEST_CASE("A tank type's new name reaches waves, lines, rules and drops, and a namesake in another kind does not") {
    Game game;
    const Path project = game.shop.project();
    const auto textWith = [](const std::string& type) {
        return "Tags:\nWave 2 " + type + " # first\nRule when start: spawn " + type +
               " at base\nObjects:\nTank 0 0 0 0 0 0 " + type + "\n";
    };
    must(writeFile(project / "maps/yard.map", textWith("scarab")));
    must(writeFile(project / "tanks/scarab.json", R"({"role": "tank"})"));
    must(writeFile(project / "tanks/nest.json",
                   R"({"role": "tank", "mesh": "crate.mdl", "drops": [{"type": "scarab"}]})"));
    game.rename("entities/scarab.json", "bug");
    CHECK(game.shop.read("maps/yard.map") == textWith("scarab"));
    game.rename("tanks/scarab.json", "raider");
    CHECK(game.shop.read("maps/yard.map") == textWith("raider"));
    CHECK(game.shop.data("tanks/nest.json")["drops"].at(0)["type"] == "raider");
    game.rename("mesh/crate.mdl", "box");
    CHECK(game.shop.data("tanks/nest.json")["mesh"] == "box.mdl");
}

TEST_CASE("A rename that would break something is refused") {
    Game game;
    CHECK_THAT(errorOf(game.plan("textures/screens.png", "Reactor")), Contains("already"));
    CHECK_THAT(errorOf(game.plan("textures/screens.png", "../out")), Contains("only letters"));
    CHECK_THAT(errorOf(game.plan("sprites/face.sprite.json", "portrait")), Contains("needs this file"));
    must(writeFile(game.shop.project() / "maps/broken.grid.json", "{"));
    CHECK_THAT(errorOf(game.plan("textures/screens.png", "monitors")), Contains("broken.grid.json"));
}

TEST_CASE("A level brings its own assets, beside those of the same name") {
    Game game;
    const std::string stock = game.shop.read("materials/brick.mtl");
    game.shop.put("textures/clay.tex", encodeTex(Image(2, 2, Colour::rgb(0xAA5500))));
    game.shop.put("materials/brick.mtl", "[Texture]\nPrimary = textures/clay.tex\n[Combiners]\nMultiply Primary\n");
    const ImportPlan plan = game.shop.import(game.shop.put("maps/court.map", yard));
    CHECK(game.shop.read(plan.path) == std::string(yard).replace(yard.find("Brick"), 5, "Brick-2"));
    CHECK_THAT(game.shop.read("materials/Brick-2.mtl"), Contains("textures/clay.tex"));
    CHECK(game.shop.image("textures/clay.tex").width == 2);
    CHECK(game.shop.read("materials/brick.mtl") == stock);
    CHECK(game.shop.data("game.json")["levels"] == Value::List{"maps/court.map"});
}

TEST_CASE("A level brings the mask of a texture with a dot in its name") {
    Game game;
    const Image mask(2, 2, Colour::rgb(0xFFFFFF));
    game.shop.put("textures/lava.v2.png", Image(2, 2));
    game.shop.put("textures/lava.v2.bright.png", mask);
    game.hall.layer("walls").set(0, game.hall.layer("walls").valueFor("textures/lava.v2.png"));
    game.shop.import(game.shop.put("maps/pit.grid.json", writeLevel(game.hall)));
    CHECK(game.shop.image("textures/lava.v2.bright.png") == mask);
}

} // namespace
} // namespace diorama::test
