#include "io/import/KindScenes.h"
#include "io/import/SceneImport.h"
#include "io/import/model/ModelScene.h"
#include "io/level/LevelFile.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

/// A level's scene, which the test edits as a modelling program would.
struct Yard {
    Yard() {
        createStockedProject(folder / "project");
        scene = must(scenesOf(level).scene(level, stockAssets()));
    }

    std::string update() {
        must(writeFile(folder / "scene.glb", encodeScene(scene)));
        ImportPlan plan = must(ImportPlan::into(folder / "project", false));
        level = must(updatedFrom(folder / "scene.glb", level, plan));
        must(plan.write());
        return writeLevel(level);
    }

    std::string with(const std::string& old, const std::string& wanted) const {
        return std::string(text).replace(text.find(old), old.size(), wanted);
    }

    const std::string text = "# Yard\r\nObjects:\r\nPoint 0 0 -8 0 0 0 0 PlayerStart\r\n"
                             "StaticObject 1.00 1 1 0 0 0 1 crate.mdl wood.mtl 1 name=box # mine\r\n"
                             "StaticObject 3 1 1 0 0 0 1 crate.mdl wood.mtl 1\r\n"
                             "StaticObject 9.123456 0 1 10 200 -30 0 tree.mdl paint.mtl 1\r\n";
    TemporaryFolder folder;
    Level level = must(readLevel(text, "yard.map"));
    LevelScene scene;
};

} // namespace

TEST_CASE_METHOD(Yard, "A scene changes only the lines of what was edited in it, however often it comes back",
                 "[scene]") {
    CHECK(scene.nodes[0].name.starts_with("PlayerStart"));
    CHECK(scene.nodes[1].name.starts_with("crate"));
    CHECK(update() == text);
    scene.nodes[1].transform[3] = {5, 1, -7, 1};
    CHECK(update() == with("1.00 1 1 0 0", "5.00 1 7 0 0"));
    scene.nodes[1].transform = glm::rotate(scene.nodes[1].transform, glm::radians(90.0F), {0, 1, 0});
    CHECK(update() == with("1.00 1 1 0 0", "5.00 1 7 0 270"));
}

TEST_CASE_METHOD(Yard, "Copies, deletions, new points and new meshes come back from a scene", "[scene]") {
    LevelScene::Node copy = scene.nodes[3];
    copy.name += ".001";
    copy.transform[3].x = 20;
    scene.nodes[2] = copy;
    scene.nodes.push_back({"EnemySpawn.002"});
    scene.nodes.push_back({"Camera"});
    scene.nodes.push_back({"Big fir", glm::mat4(1), scene.nodes[3].shape});
    const std::string updated = update();
    CHECK(level.entities.size() == 6);
    for (const char* line : {"# mine", "20.000000 0 1 10 200 -30 0 tree.mdl", "Point 0 0 0 0 0 0 0 EnemySpawn",
                             "big_fir.mdl big_fir.mtl"}) {
        CHECK_THAT(updated, Catch::Contains(line));
    }
    CHECK_THAT(updated, !Catch::Contains("StaticObject 3 1 1"));
    CHECK(std::filesystem::exists(folder / "project/mesh/big_fir.mdl"));
    CHECK(update() == updated);
}

TEST_CASE("A grid map goes out with its textures", "[scene]") {
    Level level = must(readLevel(R"({"kind": "grid", "width": 2, "height": 1})", "a.grid.json"));
    level.layer("walls").set(1, level.layer("walls").valueFor("textures/sandstone.png"));
    const TemporaryFolder folder;
    must(writeFile(folder / "a.glb", encodeScene(must(scenesOf(level).scene(level, stockAssets())))));
    const Model model = must(loadForeignModel(folder / "a.glb")).model;
    REQUIRE(model.pieces.size() == 1);
    CHECK(model.pieces[0].finish.texture != nullptr);
    CHECK(model.mesh().triangleCount() == 4);
    CHECK(model.mesh().vertices[0].normal == glm::vec3(-1, 0, 0));
    CHECK(model.mesh().bounds().high == glm::vec3(2, 1, 1));
}
